import { childOf, type Token } from '../sentence.ts';
import { attach, hangOnFirstConjunct, promote, relabel } from './edit.ts';
import { TIGER_LABELS } from './names.ts';

const NOUNS = new Set(['NOUN', 'PROPN', 'PRON']);
const NOUN_KERNEL = new Map(
  Object.entries({ ADJ: 'amod', NUM: 'nummod', NOUN: 'appos', PROPN: 'appos', ADV: 'advmod' }),
);
/** In "sie lässt ihn warten", TIGER makes "ihn" the subject of the infinitive. */
const ACCUSATIVE_AND_INFINITIVE = new Set(['lassen', 'sehen', 'hören', 'fühlen', 'spüren']);

/** The adjective after these is said of their subject or object, and is a modifier in TIGER. */
const PREDICATING = new Set(
  'aussehen bleiben erscheinen finden fühlen klingen machen nennen scheinen schmecken werden wirken'.split(
    ' ',
  ),
);
const PERFECT_WITH_SEIN =
  /(bleiben|fallen|gehen|kommen|schehen|schwinden|sinken|steigen|sterben|stehen|wachsen)$/;
/** spaCy takes some of these forms for lexical verbs. */
const MODAL = /^(mu|mü)(ss|ß)(t|te|ten|en|est)?$/i;

/** TIGER's trees, as spaCy's German models write them: prepositions, auxiliaries and conjunctions are heads. */
export function convertTiger(tokens: Token[]): void {
  for (const token of tokens) {
    const { parent } = token;
    if (isVerb(token)) mendVerb(token);
    if (token.relation === 'cj' && parent?.relation === 'cd' && parent.parent) {
      attach(token, parent.parent);
      attach(parent, token);
    }
  }
  for (const token of tokens) {
    if (token.upos === 'ADP') lowerPreposition(token);
    else if (isVerb(token)) raiseAboveAuxiliaries(token);
  }
  for (const token of tokens) if (isVerb(token)) mendClause(token);
  const names = tokens.map(universalName);
  tokens.forEach((token, i) => {
    // The parser is right more often than the tagger.
    if (token.relation === 'oa') token.feats = token.feats.replace('Case=Dat', 'Case=Acc');
    relabel(token, names[i]);
    if (token.relation === 'conj') hangOnFirstConjunct(token);
  });
}

function mendVerb(verb: Token): void {
  if (MODAL.test(verb.form)) verb.xpos = 'VMFIN';
  if (verb.xpos.startsWith('VM')) verb.upos = 'AUX';
  else if (verb.xpos.startsWith('VA'))
    verb.lemma = /^(ge)?h/i.test(verb.form)
      ? 'haben'
      : /^(ge)?w[eiouü]r/i.test(verb.form)
        ? 'werden'
        : 'sein';
  else if (verb.upos === 'VERB' && verb.xpos !== '_' && !verb.xpos.startsWith('V')) verb.upos = 'X';
  else if (verb.xpos === 'VVIZU' && verb.lemma === verb.form) verb.lemma = verb.form.replace(/(?<=..)zu/, '');
}

function isVerb({ upos }: Token): boolean {
  return upos === 'VERB' || upos === 'AUX';
}

function isFinite(verb: Token): boolean {
  return (
    verb.xpos.endsWith('FIN') ||
    verb.children.some(({ base, xpos }) => base === 'aux' && xpos.endsWith('FIN'))
  );
}

function lowerPreposition(preposition: Token): void {
  const kernel = preposition.children.filter(({ relation }) => relation === 'nk');
  const noun = kernel.find(({ upos }) => NOUNS.has(upos)) ?? kernel.at(-1);
  if (noun) promote(noun, 'case');
}

function raiseAboveAuxiliaries(verb: Token): void {
  for (let above = verb.parent; above && isAuxiliaryOf(above, verb); above = verb.parent) {
    const isFirst = !childOf(verb, 'aux', 'aux:pass');
    // "wird gebaut" and "ist geöffnet", but not "ist gestiegen".
    const isPassive =
      above.lemma === 'werden'
        ? verb.xpos === 'VVPP'
        : verb.relation === 'pd' && !PERFECT_WITH_SEIN.test(verb.lemma);
    above.upos = 'AUX';
    promote(verb, isFirst && isPassive ? 'aux:pass' : 'aux');
  }
}

function isAuxiliaryOf(above: Token, verb: Token): boolean {
  if (!/^V[AM]/.test(above.xpos) || isFinite(verb) || childOf(verb, 'cp')) return false;
  if (verb.relation === 'pd') return verb.xpos === 'VVPP' && above.lemma === 'sein';
  return verb.relation === 'oc' && !childOf(above, 'pd');
}

function mendClause(verb: Token): void {
  const { parent, relation } = verb;
  const isLexical =
    verb.lemma === 'werden' ? childOf(verb, 'pd', 'mo') : verb.lemma !== 'sein' && childOf(verb, 'oa');
  if (isLexical) verb.upos = 'VERB';
  markPredicate(verb);
  if (!parent) return;
  const subject = childOf(verb, 'sb');
  if (relation === 'oc' && subject && !isFinite(verb) && ACCUSATIVE_AND_INFINITIVE.has(parent.lemma))
    attach(subject, parent, childOf(parent, 'sb') ? 'oa' : 'sb');
  // The clause that "es" or "darauf" announces.
  if (relation === 're' && parent.parent && isVerb(parent.parent)) {
    attach(verb, parent.parent, parent.relation === 'sb' ? 'sb' : 'oc');
    if (parent.upos === 'PRON') relabel(parent, 'ep');
  }
}

/** spaCy tags an adjective without an ending as an adverb. */
function markPredicate(verb: Token): void {
  const name = (childOf(verb, 'svp')?.form ?? '') + verb.lemma;
  const modifier = PREDICATING.has(name)
    ? verb.children.findLast(({ relation, xpos }) => relation === 'mo' && xpos === 'ADJD')
    : undefined;
  const predicate = childOf(verb, 'pd') ?? modifier;
  if (predicate?.xpos !== 'ADJD') return;
  predicate.upos = 'ADJ';
  relabel(predicate, 'pd');
}

function universalName(token: Token): string {
  const { relation, parent, upos } = token;
  if (!parent) return 'root';
  switch (relation) {
    case 'sb':
      return (isVerb(token) ? 'csubj' : 'nsubj') + (childOf(parent, 'aux:pass') ? ':pass' : '');
    case 'oc':
      if (NOUNS.has(parent.upos)) return 'acl';
      // A relative clause that stands apart from its noun.
      if (token.children.some(({ xpos }) => xpos === 'PRELS')) return 'parataxis';
      if (!/^(dass|daß|das|ob)$/i.test(childOf(token, 'cp')?.form ?? 'ob')) return 'advcl';
      if (isFinite(token) || childOf(token, 'sb')) return 'ccomp';
      return parent.lemma === 'sein' ? 'advcl' : 'xcomp';
    case 'mo':
      if (isVerb(token)) return 'advcl';
      if (childOf(token, 'case', 'cm')) return NOUNS.has(parent.upos) ? 'nmod' : 'obl';
      return NOUNS.has(upos) ? 'obl:unmarked' : 'advmod';
    case 'op':
      return upos === 'ADV' ? 'advmod' : NOUNS.has(parent.upos) ? 'nmod' : 'obl:arg';
    case 'nk':
      return NOUN_KERNEL.get(upos) ?? 'det';
    // What something is compared with.
    case 'cc':
      return 'dep';
    default:
      return TIGER_LABELS.get(relation) ?? relation;
  }
}
