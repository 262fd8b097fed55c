import { evidenceOf } from '../../corpus/evidence/support.ts';
import { conllu } from '../../corpus/support.ts';
import { run } from '../kitchen.ts';

const LEMMAS = { eats: 'eat', ate: 'eat', walks: 'walk' };
const PRONOUNS = ['you', 'it'];

/** One clause, written as it reads: "Today the s:child v:eats o:rice and c:cake .", where c is a further object. */
export function clause(text, ...comments) {
  const words = text.split(' ').map((word) => /^(?:(\w):)?(.+)$/.exec(word)!);
  const [verb, object] = ['v', 'o'].map((role) => 1 + words.findIndex((word) => word[1] === role));
  const written = words.map(([, role, form], at) => {
    const noun = `${form}>${form.toLowerCase()}/${PRONOUNS.includes(form) ? 'PRON' : 'NOUN'}`;
    const tagged = {
      s: `${noun}/${verb}/nsubj`,
      v: `${form}>${LEMMAS[form] ?? form}/VERB/0/root`,
      o: `${noun}/${verb}/obj`,
      c: `${noun}/${object}/conj`,
    }[role];
    const isBeforeStop = /^[.,]$/.test(words[at + 1]?.[2]);
    return `${tagged ?? `${form}/X/${verb}/dep`}${isBeforeStop ? '//SpaceAfter=No' : ''}`;
  });
  return conllu(written.join(' '), ...comments);
}

/** The kitchen's model over these sentences. */
export async function sourceOf(sentences, change = {}) {
  const { evidence, tuples } = await evidenceOf({ 'a.conllu': sentences.join('') });
  return { run: { ...run, tuples, ...change }, evidence };
}
