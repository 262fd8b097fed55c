/** The universal tag of each Penn Treebank tag (with TreeTagger's variants) and each STTS tag. No tag is in both. */
const UNIVERSAL = new Map(
  Object.entries({
    ADJ: 'JJ JJR JJS AFX ADJA ADJD',
    ADP: 'IN RP APPR APPRART APPO APZR PTKVZ',
    ADV: 'RB RBR RBS WRB PAV PROAV PROP PWAV',
    AUX: 'MD VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP',
    CCONJ: 'CC KON KOKOM',
    DET: 'DT PDT WDT ART PDAT PIAT PIDAT PPOSAT PRELAT PWAT',
    INTJ: 'UH ITJ',
    NOUN: 'NN NNS',
    NUM: 'CD CARD',
    PART: 'POS TO PTKZU PTKNEG PTKANT PTKA',
    PRON: 'PRP PRP$ PP PP$ PPZ WP WP$ EX PDS PIS PPER PPOSS PRELS PRF PWS',
    PROPN: 'NNP NNPS NP NPS NE NNE',
    PUNCT: ". , : ( ) `` '' -LRB- -RRB- HYPH SENT $. $, $( $[",
    SCONJ: 'IN/that KOUI KOUS',
    VERB: 'VB VBD VBG VBN VBP VBZ VVFIN VVIMP VVINF VVIZU VVPP',
    X: 'FW LS NFP $ # FM XY TRUNC',
  }).flatMap(([universal, tags]) => tags.split(' ').map((tag) => [tag, universal] as const)),
);

const TREE_TAGGER = new Map(Object.entries({ PP: 'PRP', PP$: 'PRP$', PPZ: 'PRP$', NP: 'NNP', NPS: 'NNPS' }));

/** TreeTagger has tags of its own for "have" and for full verbs. */
export function standardTag(tag: string): string {
  return TREE_TAGGER.get(tag) ?? tag.replace(/^V[HV]([DGNPZ]?)$/, 'VB$1');
}

export function universalTag(tag: string): string | undefined {
  return UNIVERSAL.get(standardTag(tag));
}

export function isUniversalTag(tag: string): boolean {
  return /^(AD[JPV]|AUX|[CS]?CONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SYM|VERB|X)$/.test(tag);
}
