export const UNIVERSAL_LABELS = new Set(
  `acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl
  fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative
  xcomp`.split(/\s+/),
);

/** The labels of spaCy's English models (ClearNLP) and of older treebanks, with their names in UD. */
export const CLEAR_LABELS = new Map(
  Object.entries({
    ROOT: 'root',
    acomp: 'xcomp',
    agent: 'obl',
    attr: 'xcomp',
    auxpass: 'aux:pass',
    csubjpass: 'csubj:pass',
    dative: 'iobj',
    dobj: 'obj',
    intj: 'discourse',
    meta: 'dep',
    mwe: 'fixed',
    name: 'flat',
    neg: 'advmod',
    nn: 'compound',
    npadvmod: 'obl:unmarked',
    nsubjpass: 'nsubj:pass',
    num: 'nummod',
    oprd: 'xcomp',
    pcomp: 'dep',
    pobj: 'dep',
    poss: 'nmod:poss',
    possessive: 'case',
    preconj: 'cc:preconj',
    predet: 'det:predet',
    prep: 'obl',
    prt: 'compound:prt',
    quantmod: 'advmod',
    rcmod: 'acl:relcl',
    relcl: 'acl:relcl',
  }),
);
