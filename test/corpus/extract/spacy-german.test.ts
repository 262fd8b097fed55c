import { expect, test } from 'vitest';
import { conllu, extracted } from '../support.ts';

// prettier-ignore
const TIGER = [
  ['objects and a preposition', 'Bauern>Bauer/NOUN/2/sb geben/VERB:VVFIN/0/ROOT Ziegen>Ziege/NOUN/2/da im>in/ADP/2/mo Stall/NOUN/4/nk Heu/NOUN/2/oa', 'geben subj:obj:iobj:pp-in Bauer Heu Ziege Stall'],
  ['a modal and a perfect', 'Ziegen>Ziege/NOUN/2/sb sollen/AUX:VMFIN/0/ROOT Heu/NOUN/4/oa gefressen>fressen/VERB:VVPP/5/oc haben/AUX:VAINF/2/oc', 'fressen subj:obj Ziege Heu'],
  ['a perfect with "sein"', 'Regen/NOUN/2/sb ist>sein/AUX:VAFIN/0/ROOT gefallen>fallen/VERB:VVPP/2/oc', 'fallen subj Regen'],
  ['a passive in the perfect', 'Brot/NOUN/2/sb ist>sein/AUX:VAFIN/0/ROOT vom>von/ADP/5/sbp Bäcker/NOUN/3/nk gebacken>backen/VERB:VVPP/6/oc worden>werden/AUX:VAPP/2/oc', 'backen subj:obj Bäcker Brot'],
  ['a future', 'Hunde>Hund/NOUN/2/sb werden/AUX:VAFIN/0/ROOT bellen/VERB:VVINF/2/oc', 'bellen subj Hund'],
  ['"haben" as a lexical verb', 'Ziegen>Ziege/NOUN/2/sb haben/AUX:VAFIN/0/ROOT Hörner>Horn/NOUN/2/oa', 'haben subj:obj Ziege Horn'],
  ['a particle and a reflexive', 'Gäste>Gast/NOUN/2/sb ruhen/VERB:VVFIN/0/ROOT sich/PRON/2/oa aus/ADP/2/svp', 'ausruhen subj:refl Gast <NONE>'],
  ['coordination', 'Ziegen>Ziege/NOUN/4/sb und/CCONJ/1/cd Kühe>Kuh/NOUN/2/cj fressen/VERB:VVFIN/0/ROOT und/CCONJ/4/cd ruhen/VERB:VVFIN/5/cj', 'fressen subj Kuh', 'fressen subj Ziege', 'ruhen subj Kuh', 'ruhen subj Ziege'],
  ['a clause with "dass"', 'Wir>wir/PRON/2/sb hoffen/VERB:VVFIN/0/ROOT dass/SCONJ/6/cp Eis/NOUN/6/sb schmelzen/VERB:VVINF/6/oc wird>werden/AUX:VAFIN/2/oc', 'hoffen subj:that <PERSON> schmelzen', 'schmelzen subj Eis'],
  ['control', 'Kinder>Kind/NOUN/2/sb versuchen/VERB:VVFIN/0/ROOT zu/PART/4/pm lesen/VERB:VVINF/2/oc', 'lesen subj Kind', 'versuchen subj:to Kind lesen'],
  ['an accusative and an infinitive', 'Köche>Koch/NOUN/2/sb lassen/VERB:VVFIN/0/ROOT Gäste>Gast/NOUN/4/sb warten/VERB:VVINF/2/oc', 'lassen subj:obj:vbase Koch Gast warten', 'warten subj Gast'],
  ['a relative clause', 'Stall/NOUN/0/ROOT in/ADP/5/mo dem>der/PRON:PRELS/2/nk Ziegen>Ziege/NOUN/5/sb schlafen/VERB:VVFIN/1/rc', 'schlafen subj:pp-in Ziege Stall'],
  ['an announced clause', 'Wir>wir/PRON/2/sb warten/VERB:VVFIN/0/ROOT darauf/ADV/2/op dass/SCONJ/6/cp Eis/NOUN/6/sb taut>tauen/VERB:VVFIN/3/re', 'tauen subj Eis', 'warten subj:pp-auf:that <PERSON> <UNKNOWN> tauen'],
  ['a predicative adjective', 'Suppe/NOUN/2/sb schmeckt>schmecken/VERB:VVFIN/0/ROOT sauer/ADV:ADJD/2/mo', 'schmecken subj:ap Suppe sauer'],
  ['a modal with an object', 'Kinder>Kind/NOUN/2/sb mögen/AUX:VMFIN/0/ROOT Eis/NOUN/2/oa', 'mögen subj:obj Kind Eis'],
  ['no time or measure', 'Ziegen>Ziege/NOUN/2/sb schlafen/VERB:VVFIN/0/ROOT Stunden>Stunde/NOUN/2/mo', 'schlafen subj Ziege'],
];

test.for(TIGER)("extracts %s from TIGER's labels", async ([, words, ...tuples]) => {
  expect(await extracted(conllu(words), { language: 'de' })).toEqual(tuples);
});
