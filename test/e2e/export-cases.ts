// Every export menu of the app, in the order in which one session visits them. A case has:
//   source   the file under renderer/ that holds the menu
//   menu     what follows "Export " in its button's name
//   open     what a user does to get there from the case before
//   rows     the rows on the screen. Each must be in one row of the TSV, in the LaTeX and in the figure
//   notes    the filters, counts and caveats around them, which the LaTeX and the figure must have
//   shows    what these must include, so that the case tests what it is meant to
//   plot     where the rows are only drawn: the plot on the screen, whose texts the figure must have in their place
//   dataOnly columns of the TSV that a page has no room for
//   wording  the screen's words for what a file says in its own way
import { lookUp, options } from './lexicon.ts';
import { button, clusterRows, field, pick, showView } from './support/steps.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true }).click();
const listed = (name) => (page) => options(page, name);
const bodyRows = (table) => table.locator('tbody tr');
const tree = (page) => bodyRows(region(page, 'Preferences').getByRole('treegrid'));
const slotFacts = (page) => region(page, 'Preferences').getByText(/ heads$|^Thin evidence/);
const around = (menu, page) => page.getByRole('button', { name: menu }).locator('xpath=ancestor::section[1]');
const warning = (page) => page.getByText(/trained on these very tuples/);

const CLUSTERS = [
  {
    source: 'views/clusters/ClusterList.tsx',
    menu: 'the list of clusters',
    async open(page) {
      await field(page, 'Filter clusters').fill('buy');
      await clusterRows(page).first().click();
      await page.getByLabel(/^Name of cluster/).fill('shopping');
      await clusterRows(page).getByText('shopping').waitFor();
      await clusterRows(page).filter({ hasText: 'seeds' }).first().waitFor();
    },
    rows: clusterRows,
    notes: (page) => field(page, 'Filter clusters'),
    shows: /shopping.*seeds.*buy/s,
  },
  { source: 'views/clusters/VerbList.tsx', menu: 'the verbs of cluster', rows: listed('Verbs') },
  { source: 'views/clusters/FrameList.tsx', menu: 'the frames of cluster', rows: listed('Frames') },
  {
    source: 'views/clusters/SlotPanel.tsx',
    menu: 'cluster .*, obj of',
    open: (page) => page.getByRole('tab', { name: /^obj/ }).click(),
    rows: tree,
    notes: slotFacts,
    shows: /≈.* heads/,
    dataOnly: ['gloss'],
  },
  {
    source: 'metadata/Breakdown.tsx',
    menu: 'cluster .* by genre',
    open: (page) => field(page, 'Spread over').selectOption('genre'),
    rows: (page) => page.getByRole('group', { name: 'Spread over genre' }).getByRole('button'),
    plot: (page) => page.getByRole('group', { name: 'Spread over genre' }),
    wording: 'to in',
  },
  {
    source: 'views/clusters/SlotPanel.tsx',
    menu: 'cluster .*, adv of',
    async open(page) {
      await field(page, 'Filter clusters').fill('sleep');
      await clusterRows(page).first().click();
      await options(page, 'Frames').filter({ hasText: 'adv' }).click();
      await page.getByRole('tab', { name: /^adv/ }).click();
    },
    rows: listed('Words'),
    notes: slotFacts,
  },
  {
    source: 'views/clusters/MapView.tsx',
    menu: 'the map',
    async open(page) {
      await radio(page, 'Map');
      await field(page, 'Light up a verb or concept').fill('buy');
      await page.getByText(/^Ringed/).waitFor();
    },
    rows: (page) => page.getByRole('application').locator('text'),
    notes: (page) => field(page, 'Light up a verb or concept'),
  },
];

const WORDS = [
  {
    source: 'views/words/ScoreResults.tsx',
    menu: 'the scores',
    async open(page) {
      await showView(page, 'Words');
      await page.getByRole('textbox').fill('eat bread\neat jeep\neat braed');
      await options(page, 'Not scorable').waitFor();
    },
    rows: (page) => page.getByRole('listbox', { name: /^Ranked as/ }).getByRole('option'),
    notes: (page) => options(page, 'Not scorable').locator('span[title]'),
  },
  {
    source: 'views/words/VerbPage.tsx',
    menu: 'the entry of buy',
    open: (page) => lookUp(page, 'buy'),
    // The arrow quotes only the examples that the user chose, and the first row is no reading.
    rows: (page) =>
      options(page, 'Readings')
        .filter({ has: page.locator('strong:text-matches("^\\\\d")') })
        .locator('> :nth-child(-n+3)'),
    notes: (page) =>
      page
        .getByRole('main')
        .getByText(/\d tokens/)
        .first(),
    // The files give the share of the other uses, and LaTeX numbers the readings itself.
    wording: 'verb with of its 1 2',
  },
  {
    source: 'views/words/SlotNouns.tsx',
    menu: 'the words in obj of buy',
    open: (page) =>
      around('Export the words in obj of buy', page)
        .locator('..')
        .getByText(/seen under/)
        .click(),
    rows: listed('Words in obj'),
    notes: (page) => around('Export the words in obj of buy', page).locator('..').locator('h2, > button'),
    shows: /cider.*seen under/s,
  },
  {
    source: 'views/words/VerbSlots.tsx',
    menu: 'buy, obj',
    open: (page) => page.getByRole('tab', { name: /^obj/ }).click(),
    rows: tree,
    notes: slotFacts,
    dataOnly: ['gloss'],
  },
  {
    source: 'evidence/Concordance.tsx',
    menu: 'the lines',
    async open(page) {
      await button(page, 'Concordance').click();
      await field(page, 'Filter lines').fill('farmer');
      await field(page, 'Sample').selectOption('25');
      await page.getByText(/^Sample of 25.* of [\d,]+ lines/).waitFor();
    },
    rows: listed('Lines'),
    notes: (page) => page.getByText(/^Sample of 25/).or(field(page, 'Filter lines')),
  },
  {
    source: 'views/words/VerbSketch.tsx',
    menu: 'the frames of buy',
    async open(page) {
      await button(page, 'Concordance').click();
      await radio(page, 'Frames and kin');
    },
    rows: listed('Frames'),
  },
  { source: 'views/words/VerbSketch.tsx', menu: 'the verbs similar to buy', rows: listed('Similar verbs') },
  {
    source: 'views/words/VerbSketch.tsx',
    menu: 'the collocations of break',
    open: (page) => lookUp(page, 'break'),
    rows: listed('Collocations'),
  },
  {
    source: 'views/words/VerbSlots.tsx',
    menu: 'wreck, obj',
    async open(page) {
      await lookUp(page, 'wreck');
      await page.getByRole('tab', { name: /^obj/ }).click();
    },
    rows: tree,
    notes: slotFacts,
    shows: /\bthin\b/,
    dataOnly: ['gloss'],
  },
  {
    source: 'views/words/NounPage.tsx',
    menu: 'the senses of cake',
    open: (page) => lookUp(page, 'cake'),
    rows: (page) => around('Export the senses', page).locator('> ol > li'),
    dataOnly: ['path', 'gloss'],
  },
  {
    source: 'views/words/Selectors.tsx',
    menu: 'the verbs that take cake',
    rows: listed('Verbs that select it'),
  },
  {
    source: 'views/words/Selectors.tsx',
    menu: 'the clusters that take cake',
    rows: listed('Clusters that select it'),
  },
];

const COMPARE = [
  {
    source: 'views/compare/parts/Differences.tsx',
    menu: 'the differences',
    async open(page) {
      await showView(page, 'Compare');
      await radio(page, 'Parts of the corpus');
      await field(page, 'Show').selectOption('preference');
      await field(page, 'Verb').fill('buy');
    },
    rows: listed('Differences'),
    notes: (page) => region(page, 'What differs').locator('footer p, input[type=search], [role=note]'),
    shows: /could be chance.*among \d+ tested/s,
  },
  {
    source: 'metadata/Breakdown.tsx',
    menu: '.* by year',
    open: (page) => field(page, 'By').selectOption('year'),
    rows: (page) => page.getByRole('group', { name: 'Spread over year' }).getByRole('button'),
    plot: (page) => page.getByRole('group', { name: 'Spread over year' }),
    wording: 'to in',
  },
  {
    source: 'views/compare/AlignmentTab.tsx',
    menu: 'matched clusters',
    async open(page) {
      await radio(page, 'Matched clusters');
      await field(page, 'B').selectOption({ label: 'blogs' });
    },
    rows: listed('Matched clusters'),
    notes: (page) => region(page, 'Alignment').locator('header p'),
    shows: /nearest/,
    wording: 'by only',
  },
  {
    source: 'views/compare/ChangesTab.tsx',
    menu: 'what differs most',
    async open(page) {
      await radio(page, 'What differs most');
      await field(page, 'In').selectOption('obj');
    },
    rows: listed('Largest differences'),
    notes: (page) => field(page, 'In'),
    wording: 'of heads',
  },
  {
    source: 'views/compare/DifferencePane.tsx',
    menu: 'difference$',
    rows: (page) => bodyRows(page.getByRole('treegrid', { name: 'Differences' })),
    notes: (page) => region(page, 'Difference').locator('h2, footer p'),
    wording: 'tested by',
  },
  {
    source: 'views/compare/SlotTuples.tsx',
    menu: 'tuples of both slots',
    open: (page) => button(page, 'Concordance').click(),
    rows: listed('Tuples of A'),
  },
  {
    source: 'views/compare/RecurrenceMatrix.tsx',
    menu: 'recurrence',
    async open(page) {
      await button(page, 'Concordance').click();
      await radio(page, 'Recurrence');
    },
    rows: listed('Clusters and their matches'),
    notes: (page) => region(page, 'Recurrence').locator('header p'),
  },
  {
    source: 'views/compare/AlternationsTab.tsx',
    menu: 'alternations',
    async open(page) {
      await radio(page, 'Alternations');
      await field(page, 'Find a verb').fill('brea');
    },
    rows: listed('Verbs'),
    notes: (page) => field(page, 'Find a verb'),
  },
];

const EVALUATE = [
  {
    source: 'views/evaluate/ScoreTable.tsx',
    menu: 'essays Bits',
    async open(page, path) {
      await showView(page, 'Evaluate');
      await pick(page, 'Add a test file…', path('essays.tuples'));
    },
    rows: (page) => bodyRows(page.getByRole('table', { name: 'Bits beside the baselines' })),
    notes: (page) => warning(page).or(region(page, 'essays').locator('> p')),
    shows: /very tuples/,
    wording: 'to',
  },
  {
    source: 'views/evaluate/Breakdown.tsx',
    menu: 'essays by',
    rows: (page) => bodyRows(around('Export essays by', page)),
    notes: warning,
  },
  {
    source: 'views/evaluate/Contests.tsx',
    menu: 'essays against the others',
    rows: (page) => bodyRows(page.getByRole('table', { name: 'Paired tests' })),
    notes: (page) => region(page, 'Against the other runs').locator('> p'),
    wording: 'to',
  },
  {
    source: 'views/evaluate/AcrossRuns.tsx',
    menu: 'Bits by',
    rows: (page) => bodyRows(page.getByRole('table', { name: 'Compared runs' })),
    plot: (page) => page.locator('svg[aria-label^="Bits by"]'),
    wording: 'to the test',
  },
  {
    source: 'views/evaluate/RatingsScatter.tsx',
    menu: 'essays ratings',
    async open(page, path) {
      await radio(page, 'Ratings');
      await pick(page, 'Add ratings…', path('ratings.tsv'));
    },
    rows: (page) => region(page, 'Ratings against the model').locator('circle > title'),
    plot: (page) => region(page, 'Ratings against the model').locator('> svg'),
    wording: 'rated',
  },
];

const TRAIN = [
  {
    source: 'charts/TrainingCurve.tsx',
    menu: 'training curve',
    open: (page) => showView(page, 'Train'),
    rows: (page) => page.locator('p', { hasText: 'bits per token' }),
    wording: 'per token',
  },
];

export const CASES = [...CLUSTERS, ...WORDS, ...COMPARE, ...EVALUATE, ...TRAIN];
