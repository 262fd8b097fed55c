// Small valid files that between them use each part of their format.
import { conllu } from '../corpus/conllu-text.ts';

const tabbed = (...lines) => lines.map((line) => `${line.replaceAll(' ', '\t')}\n`).join('');

export const TUPLES = [
  tabbed('# counts', '12 eat subj:obj girl apple', '0.5 sip obj tea 1', '3 sip adv:prt fast <NONE>'),
  'count;verb;frame;head\n"1.234,5";eat;obj;"ice cream"\n2;sip;obj;tea\n',
  '7 eat obj bread\n',
];
export const LSC_DATA = [tabbed('3', '4 eat girl apple', '2.5 sip boy tea'), tabbed('2', '1 eat bread')];

export const LSC_PRINTOUT = `Number of Clusters 2\nNumber of Features 2\n\n${[0, 1]
  .map((c) => `Cluster ${c} 0.5\n-----\nFeature 0\n  eat 0.75\n  sip${c} 0.25\nFeature 1\n  ice cream 1\n\n`)
  .join('')}`;

export const PAC = tabbed(
  '0 thing',
  ' 1 2 3',
  '1 person girl',
  ' ',
  '2 food apple',
  ' 3',
  '3 drink tea apple',
);

export const PRINCETON_DATA = `  1 A licence
00000001 03 n 01 thing 0 002 ~ 00000002 n 0000 ~i 00000003 n 0000 | anything; "a thing"
00000002 13 n 02 food 0 apple 0 001 @ 00000001 n 0000 | what is eaten
00000003 18 n 01 person 0 001 @i 00000001 n 0000 | a human being
`;
export const PRINCETON_INDEX = `  1 A licence
apple n 2 1 @ 2 0 00000002 00000001
food n 1 1 @ 1 0 00000002
person n 1 1 @ 1 1 00000003
thing n 1 1 ~ 1 0 00000001
`;

export const LMF = `<?xml version="1.0"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource>
<Lexicon id="toy" label="Toy" language="en">
<LexicalEntry id="e1"><Lemma writtenForm="apple" partOfSpeech="n"/><Sense id="a2" synset="s2" n="2"/><Sense id="a3" synset="s3" n="1"/></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="tea" partOfSpeech="n"/><Sense id="t3" synset="s3"/></LexicalEntry>
<Synset id="s1" ili="i35562" partOfSpeech="n"><SynsetRelation relType="hyponym" target="s2"/></Synset>
<Synset id="s2" members="e1" partOfSpeech="n"><Definition>food &amp; <![CDATA[drink]]></Definition></Synset>
<Synset id="s3" partOfSpeech="n"><SynsetRelation relType="hypernym" target="s1"/></Synset>
</Lexicon>
<LexiconExtension id="more" language="de"/>
</LexicalResource>
`;

/** Its synsets are those of the Princeton seed. */
export const OMW = tabbed(
  '# Toy deu licence',
  '00000002-n deu:lemma Apfel',
  '00000002-n deu:def 0 Essbares',
  '00000003-n lemma Mensch',
  '00000004-v deu:lemma essen',
);

export const CONLLU = [
  conllu(
    `Ann/PROPN/2/nsubj/_/Entity=(1-person) tries>try/VERB/0/root/_/Sense=a to/PART/4/mark eat/VERB/2/xcomp/_/Sense=b
     ice/NOUN/6/compound cream/NOUN/4/obj and/CCONJ/8/cc tea/NOUN/6/conj`,
    'newdoc id = one',
    'meta::genre = news',
  ),
  conllu(
    `tea/NOUN/0/root which/PRON/4/nsubj:pass/PronType=Rel was/AUX/4/aux:pass sip/VERB/1/acl:relcl/VerbForm=Part/Sense=a
     by/ADP/6/case Bo/PROPN/4/obl:agent/_/NER=B-PER sip/VERB/4/advcl/VerbForm=Ger`,
    'sent_id = 2',
  ).replace('5\t', `5-6\tbyBo${'\t_'.repeat(8)}\n5\t`) +
    conllu('sip/VERB/0/root/_/Sense=b tea/NOUN/1/obj', 'newpar'),
  conllu(
    `he/PRON/2/nsubj sip/VERB/0/ROOT/_/Sense=a hot/ADJ/4/amod tea/NOUN/2/dobj out/ADP/2/prep of/ADP/5/prep
     cup/NOUN/6/pobj after/ADP/2/prep eat/VERB/8/pcomp`,
  ),
];

export const RATINGS = [
  tabbed('eat obj apple 6.5', 'eat dobj tea 2', 'sip obj tea 7', 'sip obj bread 1'),
  'A title\nnoun;verb;rater;rating;slot\napple;eat;1;6,5;obj\ntea;eat;2;1;obj\ntea;sip;2;7;obj\n',
];
export const CLASSES = [
  tabbed('eat 39.1', 'sip 39.3', 'sip 40'),
  'class,verb\n"food, solid",eat\ndrink,sip\n',
];
export const PSEUDO_WORDS = [
  tabbed('1 eat obj apple', '1 eat obj tea', '2 sip obj tea', '2 eat obj tea'),
  tabbed('verb noun confounder', 'eat apple sip', 'sip tea eat'),
];

export const LSCPREF_PARAMETERS = `Parameters\n\nname value\n${tabbed(
  'input_file in',
  '#clusters 20',
  '#iterations 5',
  'init_probs random',
  'seed 1',
  'const 999',
  'function_file #',
  'freq_cut_off 0',
  'wn_directory wn',
  'mdl_type cut',
  'result_file out',
)}`;
export const SLOT_LIST = '# slots\nsubj, obj\n"pp-in";adv\n';
export const TYPED = ['eat the apple.', '3\tsip\tadv:prt\tfast\t<NONE>', '1) sip obj tea', 'Eat, bread'];
export const CONDITIONS = ['genre=news,bio', 'meta::role != child'];
