import { expect, test } from 'vitest';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { conllu, extracted } from '../support.ts';

// prettier-ignore
const SPACY = [
  ['objects', 'She/PRON/2/nsubj gave>give/VERB/0/ROOT goats>goat/NOUN/2/dative hay/NOUN/2/dobj in/ADP/2/prep winter/NOUN/5/pobj', 'give subj:obj:iobj:pp-in <PERSON> hay goat winter'],
  ['a passive', 'Hay>hay/NOUN/3/nsubjpass was>be/AUX/3/auxpass eaten>eat/VERB/0/ROOT up/ADP/3/prt by/ADP/3/agent goats>goat/NOUN/5/pobj', 'eat_up subj:obj goat hay'],
  ['two prepositions', 'Smoke>smoke/NOUN/2/nsubj came>come/VERB/0/ROOT out/ADP/2/prep of/ADP/3/prep ovens>oven/NOUN/4/pobj', 'come subj:pp-out_of smoke oven'],
  ['control and a predicative', 'Soup>soup/NOUN/2/nsubj began>begin/VERB/0/ROOT to/PART/4/aux smell/VERB/2/xcomp sour/ADJ/4/acomp', 'begin subj:to soup smell', 'smell subj:ap soup sour'],
  ['a relative clause and a copula', 'Goats>goat/NOUN/4/nsubj which/PRON/3/nsubj bite/VERB/1/relcl are>be/VERB/0/ROOT pests>pest/NOUN/4/attr', 'bite subj goat'],
  ['an object and a bare infinitive', 'Cooks>cook/NOUN/2/nsubj made>make/VERB:VBD/0/ROOT guests>guest/NOUN/4/nsubj wait/VERB:VB/2/ccomp', 'make subj:obj:vbase cook guest wait', 'wait subj guest'],
  ['an object and a noun', 'We/PRON/2/nsubj consider/VERB:VBP/0/ROOT goats>goat/NOUN/4/nsubj pests>pest/NOUN:NNS/2/ccomp', 'consider subj:obj:pred <PERSON> goat pest'],
  ['an object and an adjective', 'Salt>salt/NOUN/2/nsubj keeps>keep/VERB:VBZ/0/ROOT meat/NOUN/4/nsubj fresh/ADJ:JJ/2/ccomp', 'keep subj:obj:ap salt meat fresh'],
  ['an object and an infinitive', 'I/PRON/2/nsubj expect/VERB:VBP/0/ROOT hens>hen/NOUN/5/nsubj to/PART:TO/5/aux lay/VERB:VB/2/ccomp', 'expect subj:obj:to <PERSON> hen lay', 'lay subj hen'],
  ['an object and a participle that is tagged as finite', 'I/PRON/2/nsubj had>have/VERB:VBD/0/ROOT shoes>shoe/NOUN/4/nsubj mended>mend/VERB:VBD/2/ccomp', 'have subj:obj:ap <PERSON> shoe mended', 'mend subj:obj <NONE> shoe'],
  ['a finite clause after a verb of seeing', 'I/PRON/2/nsubj see/VERB:VBP/0/ROOT ice/NOUN/4/nsubj melts>melt/VERB:VBZ/2/ccomp', 'melt subj ice', 'see subj:s <PERSON> melt'],
  ['a subjunctive', 'I/PRON/2/nsubj suggest/VERB:VBP/0/ROOT cooks>cook/NOUN/4/nsubj rest/VERB:VB/2/ccomp', 'rest subj cook', 'suggest subj:s <PERSON> rest'],
  ['two main clauses', 'Rain>rain/NOUN/2/nsubj fell>fall/VERB:VBD/4/ccomp goats>goat/NOUN/4/nsubj fled>flee/VERB:VBD/0/ROOT', 'fall subj rain', 'flee subj goat'],
  ['reported speech', 'Rain>rain/NOUN/2/nsubj fell>fall/VERB:VBD/4/ccomp she/PRON/4/nsubj said>say/VERB:VBD/0/ROOT', 'fall subj rain', 'say subj:s <PERSON> fall'],
  ['a free relative', 'Goats>goat/NOUN/2/nsubj eat/VERB:VBP/0/ROOT what/PRON:WP/5/dobj they/PRON/5/nsubj find/VERB:VBP/2/ccomp', 'eat subj:obj goat <UNKNOWN>', 'find subj:obj <UNKNOWN> <UNKNOWN>'],
  ['a quantified noun', 'I/PRON/2/nsubj sold>sell/VERB/0/ROOT tens>ten/NOUN/2/dobj of/ADP/3/prep thousands>thousand/NOUN/4/pobj of/ADP/5/prep eggs>egg/NOUN/6/pobj', 'sell subj:obj <PERSON> egg'],
  ['a stranded preposition', 'beds>bed/NOUN/0/ROOT that/PRON:WDT/4/dobj cats>cat/NOUN/4/nsubj lie/VERB/1/relcl on/ADP/4/prep', 'lie subj:pp-on cat bed'],
  ['a participle as a preposition', 'Prices>price/NOUN/2/nsubj vary/VERB/0/ROOT depending>depend/VERB:VBG/2/prep on/ADP/3/prep size/NOUN/4/pobj', 'vary subj:pp-depending_on price size'],
  ['"because of"', 'Crops>crop/NOUN/2/nsubj fail/VERB/0/ROOT because/SCONJ/2/prep of/ADP/3/pcomp frost/NOUN/3/pobj', 'fail subj:pp-because_of crop frost'],
  ['a phrase on a preposition', 'Bees>bee/NOUN/2/nsubj fly/VERB/0/ROOT from/ADP/2/prep hives>hive/NOUN/3/pobj to/ADP/3/prep fields>field/NOUN/5/pobj', 'fly subj:pp-from:pp-to bee hive field'],
  ['a phrase on an adverb', 'Bees>bee/NOUN/2/nsubj fly/VERB/0/ROOT back/ADV/2/advmod to/ADP/3/prep hives>hive/NOUN/4/pobj', 'fly subj:pp-to bee hive'],
  ['coordinated prepositions', 'Cats>cat/NOUN/2/nsubj sleep/VERB/0/ROOT in/ADP/2/prep barns>barn/NOUN/3/pobj and/CCONJ/3/cc in/ADP/3/conj sheds>shed/NOUN/6/pobj', 'sleep subj:pp-in cat barn', 'sleep subj:pp-in cat shed'],
  ['a shared object', 'We/PRON/2/nsubj wash/VERB:VBP/0/ROOT and/CCONJ/2/cc peel/VERB:VBP/2/conj pears>pear/NOUN/4/dobj', 'peel subj:obj <PERSON> pear', 'wash subj:obj <PERSON> pear'],
  ['two objects', 'We/PRON/2/nsubj teach/VERB:VBP/0/ROOT dogs>dog/NOUN/2/dobj tricks>trick/NOUN/2/dobj', 'teach subj:obj:iobj <PERSON> trick dog'],
  ['a contracted "has"', "She/PRON/3/nsubjpass 's>be/AUX/3/auxpass had>have/VERB:VBN/0/ROOT soup/NOUN/3/dobj", 'have subj:obj <PERSON> soup'],
  ['a contracted "has" before a verb without a passive', "Magic>magic/NOUN/3/nsubjpass 's>be/AUX/3/auxpass happened>happen/VERB:VBN/0/ROOT", 'happen subj magic'],
  ['a purpose', 'Cooks>cook/NOUN/2/nsubj use/VERB:VBP/0/ROOT knives>knife/NOUN/2/dobj to/PART:TO/5/aux chop/VERB:VB/2/xcomp', 'chop subj cook', 'use subj:obj cook knife'],
  ['an infinitive on a noun', 'places>place/NOUN/0/ROOT to/PART:TO/3/aux swim/VERB:VB/1/relcl', 'swim subj <NONE>'],
  ['an infinitive on "easy"', 'Bread>bread/NOUN/2/nsubj is>be/AUX/0/ROOT easy/ADJ/2/acomp to/PART:TO/5/aux bake/VERB:VB/3/xcomp', 'bake subj <NONE>'],
  ['"there is"', 'There>there/PRON/2/expl is>be/AUX/0/ROOT soup/NOUN/2/attr', 'be subj soup'],
  ['lemmas that rules get wrong', 'Species>specie/NOUN:NNS/2/nsubj stared>star/VERB:VBD/0/ROOT at/ADP/2/prep remains>remain/NOUN:NNS/3/pobj', 'stare subj:pp-at species remains'],
  ['a doubled consonant', 'People/NOUN:NNS/2/nsubj hopped>hop/VERB:VBD/0/ROOT', 'hop subj people'],
];

test.for(SPACY)("extracts %s from spaCy's labels", async ([, words, ...tuples]) => {
  expect(await extracted(conllu(words), { hierarchy: bundledWordNet() })).toEqual(tuples);
});
