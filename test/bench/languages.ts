import { join } from 'node:path';
import { coverageOf } from '../../core/corpus/coverage.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { readHierarchy } from '../../core/hierarchy/read.ts';
import { NON_NOMINAL_SLOTS } from '../../core/training/settings.ts';
import { printTable } from './measure.ts';

const PAIRS = [
  ...Object.entries({
    ar_pud: 'data-arb',
    es_gsd: 'wikt-spa',
    fi_tdt: 'wikt-fin',
    he_htb: 'data-heb',
    it_isdt: 'data-ita',
    ja_gsd: 'wikt-jpn',
    ko_gsd: 'wikt-kor',
    nl_alpino: 'data-nld',
    pl_pdb: 'data-pol',
    pt_pud: 'data-por',
    sv_talbanken: 'data-swe',
    tr_imst: 'wikt-tur',
    zh_gsdsimp: 'data-cmn',
  }).map(([name, wordnet]) => [`treebanks/${name}-ud-test`, `treebanks/wn-${wordnet}.tab.gz`]),
  ['corpora/de-gsd-devtest', 'wordnets/wn-wikt-deu.tab'],
  ['corpora/fr-sequoia', 'wordnets/wn-data-fra.tab'],
];

/** Which language each treebank is taken for, and how many of its noun tokens its wordnet holds. */
export async function languages() {
  const data = process.env.VERBSCOPE_TEST_DATA ?? '';
  const rows = [];
  for (const [name, wordnet] of PAIRS) {
    const { hierarchy } = readHierarchy(join(data, wordnet));
    const extraction = await extractCorpus([{ name, path: join(data, `${name}.conllu.gz`) }], { hierarchy });
    const { share } = coverageOf(extraction.parts[0].tuples, hierarchy, NON_NOMINAL_SLOTS);
    rows.push([name, extraction.languages.join(), hierarchy.name, `${(100 * share).toFixed(1)}%`]);
  }
  printTable(['Treebank', 'Language', 'Wordnet', 'Noun tokens found'], rows);
}
