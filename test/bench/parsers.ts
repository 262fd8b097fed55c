import { join } from 'node:path';
import { readClauses } from '../../core/evaluation/read-clauses.ts';
import { readHierarchy } from '../../core/hierarchy/read.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { NONE } from '../../core/hierarchy/words.ts';
import { printTable, whole } from './measure.ts';

const TREEBANKS = [
  { name: 'English EWT', files: ['en-ewt-dev', 'en-ewt-test'] },
  { name: 'German GSD', files: ['de-gsd-devtest'], wordnet: 'wordnets/wn-wikt-deu.tab' },
];
/** spaCy makes the object of these the subject of a clause. */
const SMALL_CLAUSE = /^(consider|find|help|keep|let|make|want) subj:obj:(\S+:)?(ap|pred|to|vbase|vger)$/;

/** The tuples of spaCy's parse against those of the gold trees of the same sentences. */
export async function parsers() {
  const { VERBSCOPE_TEST_DATA: data = '', VERBSCOPE_PARSED_DATA: parsed } = process.env;
  if (!parsed) return console.error('parsers: left out, since VERBSCOPE_PARSED_DATA is not set.\n');
  const rows = [];
  for (const { name, files, wordnet } of TREEBANKS) {
    const hierarchy = wordnet ? readHierarchy(join(data, wordnet)).hierarchy : bundledWordNet();
    const gold = await sentencesOf(
      files.map((file) => join(data, 'corpora', `${file}.conllu.gz`)),
      hierarchy,
    );
    const spacy = await sentencesOf(
      files.map((file) => join(parsed, `${file}.conllu`)),
      hierarchy,
    );
    if (gold.length !== spacy.length)
      throw new Error(`The parse of ${name} has other sentences than its gold trees.`);
    const [all, small] = [triplesOf, smallClausesOf].map((items) =>
      overlap(gold.map(items), spacy.map(items)),
    );
    const shares = [all.spacy, all.gold].map((total) => `${((100 * all.both) / total).toFixed(1)}%`);
    rows.push([
      name,
      whole(all.gold),
      ...shares,
      small.gold ? `${small.both} of ${small.gold} (${small.spacy})` : '',
    ]);
  }
  printTable(
    ['Treebank', 'Gold triples', 'Precision', 'Recall', 'Object and complement: found (all of spaCy’s)'],
    rows,
  );
}

async function sentencesOf(paths, hierarchy) {
  const sentences = [];
  const files = paths.map((path) => ({ name: path, path }));
  await readClauses({ files, hierarchy }, (_, clauses) => sentences.push(clauses));
  return sentences;
}

/** Each once for a verb token. Gold trees have no entity tags, so all names and pronouns count as one head. */
function triplesOf(clauses): string[] {
  const triples = clauses.flatMap(({ token, tuple: { verb, frame, heads } }) =>
    frame.split(':').map((slot, i) => {
      const head = heads[i].startsWith('<') && heads[i] !== NONE ? '<>' : heads[i].toLowerCase();
      return `${token.index}\t${verb} ${slot} ${head}`;
    }),
  );
  return [...new Set<string>(triples)].map((triple) => triple.split('\t')[1]);
}

function smallClausesOf(clauses): string[] {
  return clauses
    .filter(({ tuple }) => SMALL_CLAUSE.test(`${tuple.verb} ${tuple.frame}`))
    .map(({ token }) => String(token.index));
}

/** Counts items, which match only within their sentence. */
function overlap(gold: string[][], spacy: string[][]) {
  let both = 0;
  gold.forEach((items, sentence) => {
    const left = [...spacy[sentence]];
    for (const item of items) if (left.includes(item)) both += left.splice(left.indexOf(item), 1).length;
  });
  return { both, gold: gold.flat().length, spacy: spacy.flat().length };
}
