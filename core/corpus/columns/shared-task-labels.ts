// The labels of the CoNLL shared tasks, which MaltParser and Mate write too, in the schemes that extraction reads.
import { TIGER_LABELS } from '../conllu/schemes/names.ts';
import type { Word } from './word.ts';

const ENGLISH =
  /^(SBJ|OBJ|IOBJ|NMOD|PMOD|AMOD|VMOD|VC|IM|SUB|ADV|LOC|TMP|DIR|MNR|PRP|EXT|PUT|BNF|DTV|LGS|PRD|OPRD|PRT|PRN|COORD|CONJ|NAME|TITLE|APPO|SUFFIX|DEP|P)(-|$)/;
const GERMAN_PUNCTUATION = /^(--|PUNC)$/;

export type Scheme = 'english' | 'german';

/** The scheme that has most of these labels, if one does. */
export function sharedTaskScheme(labels: string[]): Scheme | undefined {
  const english = labels.filter((label) => ENGLISH.test(label)).length;
  const german = labels.filter(
    (label) => /^[A-Z]/.test(label) && TIGER_LABELS.has(label.toLowerCase()),
  ).length;
  if (Math.max(english, german) < labels.length / 2) return undefined;
  return english > german ? 'english' : 'german';
}

export function convertSharedTask(words: Word[], scheme: Scheme): void {
  if (scheme === 'english') raiseContentWords(words);
  const labels = words.map((word) => {
    if (word.head === 0) return 'ROOT';
    if (scheme === 'english') return clearLabel(word, words);
    return GERMAN_PUNCTUATION.test(word.deprel) ? 'punct' : word.deprel.toLowerCase();
  });
  for (const [at, word] of words.entries()) word.deprel = labels[at];
}

const isVerb = (word: Word | undefined) => word?.upos === 'VERB' || word?.upos === 'AUX';

/** These trees hang a verb on its auxiliary, "to" or "that", and a conjunct on its "and". ClearNLP's do not. */
function raiseContentWords(words: Word[]): void {
  for (const word of words) {
    const above = words[word.head - 1] as Word | undefined;
    if (above?.upos === 'CCONJ' && word.deprel === 'CONJ') word.head = above.head;
    if (!above || !/^(VC|IM|SUB)$/.test(word.deprel)) continue;
    const isPassive = word.xpos === 'VBN' && /^(be|get)$/.test(above.lemma);
    const label = word.deprel === 'SUB' ? 'mark' : isPassive ? 'auxpass' : 'aux';
    for (const other of words) if (other.head === above.id) other.head = word.id;
    Object.assign(word, { head: above.head, deprel: above.deprel });
    Object.assign(above, { head: word.id, deprel: label, upos: isVerb(above) ? 'AUX' : above.upos });
  }
}

function clearLabel(word: Word, words: Word[]): string {
  const { upos, xpos, deprel } = word;
  const has = (head: number, label: RegExp) =>
    words.some((other) => other.head === head && label.test(other.deprel));
  const isPreposition = (upos === 'ADP' || xpos === 'TO') && has(word.id, /^PMOD/);
  if (/^[a-z]/.test(deprel)) return deprel;
  if (upos === 'PUNCT') return 'punct';
  if (upos === 'CCONJ') return 'cc';
  switch (deprel.split('-')[0]) {
    case 'SBJ':
      if (xpos === 'EX') return 'expl';
      return `${isVerb(word) ? 'csubj' : 'nsubj'}${has(word.head, /^auxpass/) ? 'pass' : ''}`;
    case 'OBJ':
    case 'OPRD':
      if (isVerb(word)) return has(word.id, /^(SBJ|mark)/) ? 'ccomp' : 'xcomp';
      return isPreposition ? 'prep' : deprel.startsWith('OBJ') ? 'dobj' : 'oprd';
    case 'IOBJ':
      return 'dative';
    case 'PRD':
      return isPreposition ? 'prep' : upos === 'ADJ' ? 'acomp' : 'attr';
    case 'PMOD':
      return isVerb(word) || isPreposition ? 'pcomp' : 'pobj';
    case 'LGS':
      return isPreposition ? 'agent' : 'pobj';
    case 'PRT':
      return 'prt';
    case 'COORD':
    case 'CONJ':
      return 'conj';
    case 'SUFFIX':
      return 'case';
    case 'PRN':
      return 'parataxis';
    case 'NMOD':
    case 'APPO':
    case 'NAME':
    case 'TITLE':
      if (isPreposition) return 'prep';
      if (word.id > word.head) return !isVerb(word) ? 'appos' : has(word.id, /^SBJ/) ? 'relcl' : 'acl';
      if (xpos.endsWith('$') || has(word.id, /^SUFFIX/)) return 'poss';
      return { DET: 'det', NUM: 'nummod', NOUN: 'compound', PROPN: 'compound' }[upos] ?? 'amod';
    default:
      if (isPreposition) return 'prep';
      return isVerb(word) ? 'advcl' : upos === 'NOUN' || upos === 'PROPN' ? 'npadvmod' : 'advmod';
  }
}
