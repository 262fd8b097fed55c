import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { essays } from '../analysis/contrast/essays.ts';
import { conllu } from '../corpus/conllu-text.ts';
import { tabbed, workplace } from '../support/command-line.ts';
import { typesetAll } from '../support/outside-programs.ts';
import { CASES } from './export-cases.ts';
import { inChromium } from './support/hosts.ts';
import { ROOT } from './support/programs.ts';
import { filesOf, lacking, readScreen, textOfLatex, textOfSvg } from './support/screen.ts';
import { button, field, pick, showView } from './support/steps.ts';

/** A figure of a long list holds no more. */
const ROWS = 25;

test('every export menu has a case', () => {
  const menus = new Map();
  for (const file of globSync('**/*.tsx', { cwd: join(ROOT, 'renderer') })) {
    const source = readFileSync(join(ROOT, 'renderer', file), 'utf8');
    menus.set(
      file.replaceAll('\\', '/'),
      source.match(/<(ExportMenu|ExportedSheet|FoldedSheet|TreeExport|ExportLines)\b/g),
    );
  }
  // Their users have the cases.
  for (const shared of [
    'export/ExportedSheet.tsx',
    'views/words/FoldedSheet.tsx',
    'preferences/SlotTabs.tsx',
  ])
    menus.delete(shared);
  const casesOf = (file) => CASES.filter(({ source }) => source === file).length;
  const untested = [...menus].filter(([file, found]) => casesOf(file) < (found?.length ?? 0));
  expect(untested, 'add a case to export-cases.ts').toEqual([]);
  expect(CASES.filter(({ source }) => !menus.get(source))).toEqual([]);
});

test('the comparison misses neither a word nor a digit', () => {
  const shown = 'eat thin .00106 12% ×1,240 −.5 <.001 1.23e−7';
  expect(lacking(shown, 'Thin EAT 0.0010612 0.1234 1240.2 -0.5 1.234e-7')).toEqual([]);
  expect(lacking(shown, 'eat thing 0.00129 0.13 1242 0.5 0.01')).toHaveLength(7);
});

/** The essays, with an alternation, a collocation, an adverb and some rare nouns. */
function corpus() {
  const times = (count, words) => conllu(words).repeat(count);
  const transitive = (count, verb, noun) =>
    times(count, `woman/NOUN/2/nsubj ${verb}/VERB/0/root ${noun}/NOUN/2/obj`);
  return [
    essays(),
    ...['cup', 'vase', 'bowl'].flatMap((noun, at) => [
      transitive(at ? 3 : 40, 'break', noun),
      transitive(at ? 40 : 1, 'wash', noun),
      times(12, `${noun}/NOUN/2/nsubj break/VERB/0/root`),
    ]),
    ...['late', 'soundly'].map((adverb) =>
      times(40, `farmer/NOUN/2/nsubj sleep/VERB/0/root ${adverb}/ADV/2/advmod`),
    ),
    transitive(2, 'buy', 'hat'),
    transitive(3, 'wreck', 'car'),
    transitive(2, 'wreck', 'vase'),
  ].join('');
}

/** Two seeds of the corpus, and a run on its blogs. */
async function openRuns(context) {
  const ratings = tabbed([
    'eat obj bread 9',
    'eat obj car 1',
    'drive obj car 9.5',
    'drive obj wine 2',
    'buy obj beer 6',
  ]);
  const work = workplace({ 'essays.conllu': corpus(), 'ratings.tsv': ratings });
  work.succeed('extract essays.conllu --adverbs -o essays.tuples');
  work.succeed('train essays.tuples --clusters 6 --iterations 8 --threads 1 -o essays');
  work.succeed('extract essays.conllu --where genre=blog --where year=1900..1960 -o blogs.tuples');
  work.succeed('train blogs.tuples --clusters 3 --iterations 8 --threads 1 -o blogs');
  const app = await inChromium(context, { home: work.path('home'), file: work.path('essays') });
  const { page } = app;
  await page.setViewportSize({ width: 1500, height: 1000 });
  const runs = page.getByRole('navigation', { name: 'Runs' });
  await button(runs, 'Actions for essays').press('Enter');
  await page.getByRole('menuitem', { name: 'Train more seeds…' }).press('Enter');
  await field(page, 'More seeds').fill('1');
  await page.keyboard.press('Enter');
  await runs.getByText(/^2 seeds/).waitFor();
  await pick(page, 'Open a file', work.path('blogs'));
  await page.getByRole('banner').getByText('blogs').waitFor();
  await button(runs, 'essays').click();
  await showView(page, 'Clusters');
  return { ...app, ...work };
}

function faultsOf({ dataOnly = [], wording = '' }, { rows, notes, plot }, files) {
  const [heads, ...lines] = Papa.parse(files.TSV.trim(), { delimiter: '\t' }).data;
  const unprinted = lines.flatMap((line) => dataOnly.map((name) => line[heads.indexOf(name)])).join(' ');
  const inOneLine = (shown) =>
    lines
      .map((line) => lacking(shown, [wording, ...heads, ...line].join(' ')))
      .reduce((best, each) => (each.length < best.length ? each : best));
  const inText = (saved) => (shown) => lacking(shown, `${saved} ${wording} ${unprinted}`);
  const check = (format, texts, find) =>
    texts.flatMap(({ text }) => {
      const missing = find(text);
      return missing.length > 0
        ? [`${format} lacks ${missing.join(' ')} of “${text.replace(/\s+/g, ' ').trim()}”`]
        : [];
    });
  return [
    ...check('TSV', rows, inOneLine),
    ...check('LaTeX', [...rows, ...notes], inText(textOfLatex(files.LaTeX))),
    ...(files.SVG ? check('SVG', [...(plot ?? rows), ...notes], inText(textOfSvg(files.SVG))) : []),
    ...(!files.SVG && rows.some(({ isDrawn }) => isDrawn) ? ['it is drawn, and has no figure'] : []),
  ];
}

test('every export holds what its screen shows, and its LaTeX fits A4', async (context) => {
  const app = await openRuns(context);
  const { page, problems } = app;
  const [faults, documents] = [[], []];
  const settled = () =>
    page.waitForFunction(() => !document.querySelector('[aria-busy=true], output .lucide-loader-circle'));
  for (const each of CASES) {
    await each.open?.(page, app.path);
    const menu = page.getByRole('button', { name: new RegExp(`^Export ${each.menu}`) });
    await menu.waitFor();
    await each.rows(page).first().waitFor({ state: 'attached' });
    await settled();
    const files = await filesOf(menu);
    await settled();
    const screen = {
      rows: (await readScreen(each.rows(page))).slice(0, ROWS),
      notes: each.notes ? await readScreen(each.notes(page)) : [],
      plot: each.plot && (await readScreen(each.plot(page))),
    };
    if (each.notes && screen.notes.length === 0) faults.push(`${each.menu}: its notes are not on the screen`);
    const shown = [...screen.rows, ...screen.notes].map(({ text }) => text).join('');
    if (each.shows && !each.shows.test(shown)) faults.push(`${each.menu}: the screen lacks ${each.shows}`);
    faults.push(...faultsOf(each, screen, files).map((fault) => `${each.menu}: ${fault}`));
    documents.push(files.LaTeX);
  }
  expect(faults).toEqual([]);
  expect(typesetAll(context, documents)).toContain('shopping');
  expect(problems).toEqual([]);
}, 240_000);
