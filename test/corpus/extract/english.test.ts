import { expect, test } from 'vitest';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { conllu, extracted } from '../support.ts';

const PAST = 'Tense=Past|VerbForm=Part';
const ING = 'Tense=Pres|VerbForm=Part';

// prettier-ignore
const UNIVERSAL = [
  ['an object', 'Goats>goat/NOUN/2/nsubj eat/VERB/0/root hay/NOUN/2/obj', 'eat subj:obj goat hay'],
  ['an imperative', 'Stir>stir/VERB/0/root the/DET/3/det soup/NOUN/1/obj', 'stir subj:obj <NONE> soup'],
  ['an indirect object', 'She/PRON/2/nsubj gave>give/VERB/0/root goats>goat/NOUN/2/iobj hay/NOUN/2/obj', 'give subj:obj:iobj <PERSON> hay goat'],
  ['prepositions in alphabetical order', 'Cooks>cook/NOUN/2/nsubj work/VERB/0/root with/ADP/4/case knives>knife/NOUN/2/obl in/ADP/6/case kitchens>kitchen/NOUN/2/obl', 'work subj:pp-in:pp-with cook kitchen knife'],
  ['a preposition of two words', 'Smoke>smoke/NOUN/2/nsubj came>come/VERB/0/root out/ADP/5/case of/ADP/3/fixed ovens>oven/NOUN/2/obl', 'come subj:pp-out_of smoke oven'],
  ['no adverbials', 'In/ADP/2/case fact/NOUN/4/obl it/PRON/4/nsubj broke>break/VERB/0/root yesterday/NOUN/4/obl:tmod', 'break subj <UNKNOWN>'],
  ['a that-clause', 'We/PRON/2/nsubj know/VERB/0/root that/SCONJ/5/mark ice/NOUN/5/nsubj melts>melt/VERB/2/ccomp', 'know subj:that <PERSON> melt', 'melt subj ice'],
  ['a bare clause with a copula', 'I/PRON/2/nsubj think/VERB/0/root ice/NOUN/5/nsubj is>be/AUX/5/cop cold/ADJ/2/ccomp', 'think subj:s <PERSON> be'],
  ['a predicative adjective', 'Soup>soup/NOUN/2/nsubj turned>turn/VERB/0/root sour/ADJ/2/xcomp', 'turn subj:ap soup sour'],
  ['a predicative noun', 'They/PRON/2/nsubj made>make/VERB/0/root her>she/PRON/2/obj captain/NOUN/2/xcomp', 'make subj:obj:pred <UNKNOWN> <PERSON> captain'],
  ['a reflexive', 'Cats>cat/NOUN/2/nsubj wash/VERB/0/root themselves/PRON/2/obj', 'wash subj:refl cat <NONE>'],
  ['a particle', 'He/PRON/2/nsubj gave>give/VERB/0/root chess/NOUN/2/obj up/ADP/2/compound:prt', 'give_up subj:obj <PERSON> chess'],
  ['a passive', `Hay>hay/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass eaten>eat/VERB/0/root/${PAST} by/ADP/5/case goats>goat/NOUN/3/obl:agent`, 'eat subj:obj goat hay'],
  ['a passive whose agent is not labelled', 'Hay>hay/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass eaten>eat/VERB/0/root by/ADP/5/case goats>goat/NOUN/3/obl', 'eat subj:obj goat hay'],
  ['a passive of the indirect object', 'Goats>goat/NOUN/3/nsubj:pass were>be/AUX/3/aux:pass given>give/VERB/0/root hay/NOUN/3/obj', 'give subj:obj:iobj <NONE> hay goat'],
  ['a prepositional passive', 'Beds>bed/NOUN/3/nsubj:pass were>be/AUX/3/aux:pass slept>sleep/VERB/0/root in/ADP/3/obl', 'sleep subj:pp-in <NONE> bed'],
  ['coordinated passives', `Bread>bread/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass baked>bake/VERB/0/root/${PAST} and/CCONJ/5/cc sold>sell/VERB/3/conj/${PAST}`, 'bake subj:obj <NONE> bread', 'sell subj:obj <NONE> bread'],
  ['coordinated nouns', 'Goats>goat/NOUN/4/nsubj and/CCONJ/3/cc cows>cow/NOUN/1/conj eat/VERB/0/root hay/NOUN/4/obj and/CCONJ/7/cc grass/NOUN/5/conj', 'eat subj:obj cow grass', 'eat subj:obj cow hay', 'eat subj:obj goat grass', 'eat subj:obj goat hay'],
  ['a shared object', 'Bakers>baker/NOUN/2/nsubj make/VERB/0/root and/CCONJ/4/cc sell/VERB/2/conj bread/NOUN/2/obj', 'make subj:obj baker bread', 'sell subj:obj baker bread'],
  ['an object that is not shared', 'Goats>goat/NOUN/2/nsubj eat/VERB/0/root hay/NOUN/2/obj and/CCONJ/5/cc sleep/VERB/2/conj', 'eat subj:obj goat hay', 'sleep subj goat'],
  ['subject control', 'Goats>goat/NOUN/2/nsubj try/VERB/0/root to/PART/4/mark climb/VERB/2/xcomp', 'climb subj goat', 'try subj:to goat climb'],
  ['object control', 'I/PRON/2/nsubj let/VERB/0/root goats>goat/NOUN/2/obj graze/VERB/2/xcomp', 'graze subj goat', 'let subj:obj:vbase <PERSON> goat graze'],
  ['subject control past an object', 'Cooks>cook/NOUN/2/nsubj promise/VERB/0/root guests>guest/NOUN/2/iobj to/PART/5/mark hurry/VERB/2/xcomp', 'hurry subj cook', 'promise subj:obj:to cook guest hurry'],
  ['an object that is part of its verb', 'Cooks>cook/NOUN/2/nsubj take/VERB/0/root care/NOUN/2/obj to/PART/5/mark hurry/VERB/2/xcomp', 'hurry subj cook', 'take subj:obj:to cook care hurry'],
  ['a passive adjunct', `Goats>goat/NOUN/2/nsubj slept>sleep/VERB/0/root after/SCONJ/5/mark being>be/AUX/5/aux:pass/${ING} fed>feed/VERB/2/advcl/${PAST}`, 'feed subj:obj <NONE> goat', 'sleep subj goat'],
  ['a gerund', `Dogs>dog/NOUN/2/nsubj keep/VERB/0/root barking>bark/VERB/2/xcomp/${ING}`, 'bark subj dog', 'keep subj:vger dog bark'],
  ['a relative pronoun', 'goats>goat/NOUN/0/root that/PRON/3/nsubj/PronType=Rel eat/VERB/1/acl:relcl hay/NOUN/3/obj', 'eat subj:obj goat hay'],
  ['a relative clause without a pronoun', 'hay/NOUN/0/root goats>goat/NOUN/3/nsubj like/VERB/1/acl:relcl to/PART/5/mark eat/VERB/3/xcomp', 'eat subj:obj goat hay', 'like subj:to goat eat'],
  ['a stranded preposition', 'barns>barn/NOUN/0/root goats>goat/NOUN/3/nsubj sleep/VERB/1/acl:relcl in/ADP/3/obl', 'sleep subj:pp-in goat barn'],
  ['a relative clause of time', 'day/NOUN/0/root goats>goat/NOUN/3/nsubj fled>flee/VERB/1/acl:relcl', 'flee subj goat'],
  ['participles after nouns', `goats>goat/NOUN/0/root eating>eat/VERB/1/acl/${ING} hay/NOUN/2/obj cut/VERB/3/acl/${PAST}`, 'cut subj:obj <NONE> hay', 'eat subj:obj goat hay'],
  ['a quantified noun', 'I/PRON/2/nsubj ate>eat/VERB/0/root lots>lot/NOUN/2/obj of/ADP/5/case bread/NOUN/3/nmod', 'eat subj:obj <PERSON> bread'],
  ['a noun of two words', 'I/PRON/2/nsubj ate>eat/VERB/0/root cheap/ADJ/5/amod ice/NOUN/5/compound creams>cream/NOUN/2/obj', 'eat subj:obj <PERSON> ice_cream'],
  ['a compound that the wordnet lacks', 'I/PRON/2/nsubj ate>eat/VERB/0/root barn/NOUN/4/compound cream/NOUN/2/obj', 'eat subj:obj <PERSON> cream'],
  ['pronouns', 'He>he/PRON/2/nsubj saw>see/VERB/0/root it/PRON/2/obj', 'see subj:obj <PERSON> <UNKNOWN>'],
  ['pronouns that are tagged as nouns', 'Somebody/NOUN/2/nsubj saw>see/VERB/0/root nothing/NOUN/2/obj', 'see subj:obj <PERSON> <UNKNOWN>'],
  ['names', 'John/PROPN/2/nsubj met>meet/VERB/0/root Bush/PROPN/2/obj', 'meet subj:obj <UNKNOWN> <UNKNOWN>'],
  ['names with entity tags', 'John/PROPN/2/nsubj//ner=S-PERSON left>leave/VERB/0/root Shell/PROPN/2/obj//NER=B-ORG|SpaceAfter=No', 'leave subj:obj <PERSON> <ORGANISATION>'],
  ['names in nested mentions', 'I/PRON/2/nsubj joined>join/VERB/0/root Bath/PROPN/4/compound//Entity=(1-organization-new(2-place-new) Rugby/PROPN/2/obj//Entity=1)', 'join subj:obj <PERSON> <ORGANISATION>'],
];

test.for(UNIVERSAL)('extracts %s', async ([, words, ...tuples]) => {
  expect(await extracted(conllu(words), { hierarchy: bundledWordNet() })).toEqual(tuples);
});

test('a by-phrase is no agent where the file labels its agents', async () => {
  const passive = (noun, relation) =>
    conllu(
      `Hay>hay/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass sent>send/VERB/0/root by/ADP/5/case ${noun}/NOUN/3/${relation}`,
    );
  expect(await extracted(passive('farmer', 'obl:agent') + passive('rail', 'obl'))).toEqual([
    'send subj:obj farmer hay',
    'send subj:obj:pp-by <NONE> hay rail',
  ]);
  expect(await extracted(passive('farmer', 'obl:agent'), { keepPassives: true })).toEqual([
    'send subj-pass:pp-by hay farmer',
  ]);
});

test.for(['\t', ' ', '\tmore'])('a name’s tag counts with %j after its column', async (rest) => {
  const sentence = conllu('ask/VERB/0/root Ann/PROPN/1/obj/_/NER=B-PER').replace('B-PER', `B-PER${rest}`);
  expect(await extracted(sentence)).toEqual(['ask subj:obj <NONE> <PERSON>']);
});
