import { seededRandom } from '../../../core/evaluation/statistics.ts';
import { conllu } from '../../corpus/conllu-text.ts';

const FOOD = ['bread', 'cake', 'pasta', 'cheese', 'biscuit'];
const DRINKS = ['beer', 'wine', 'milk', 'cider', 'lemonade'];
const VEHICLES = ['car', 'truck', 'van', 'taxi', 'jeep'];
const OBJECTS = {
  eat: FOOD,
  drink: DRINKS,
  drive: VEHICLES,
  sell: [...FOOD, ...VEHICLES],
  see: [...DRINKS, ...VEHICLES],
};
const SUBJECTS = ['woman', 'farmer', 'teacher'];

export const essayId = (at) => `${at % 4 < 2 ? 'A2' : 'B2'}_${String(at).padStart(3, '0')}`;

/**
 * 60 documents, each with a genre, a year, a level in its id, and two speakers. Two things differ: in blogs, a tenth
 * of the objects of "buy" are drinks; and "drive" takes the place of "eat" over the years.
 */
export function essays() {
  const random = seededRandom(5);
  const any = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: 60 }, (_, at) => {
    const genre = at % 2 ? 'blog' : 'news';
    const opening = [`newdoc id = ${essayId(at)}`, `meta::genre = ${genre}`, `meta::year = ${1900 + 2 * at}`];
    return Array.from({ length: 30 + Math.floor(random() * 40) }, (_, line) => {
      let verb = random() < 0.4 ? 'buy' : any(Object.keys(OBJECTS));
      if (verb === 'eat' && random() < at / 65) verb = 'drive';
      const object = any(OBJECTS[verb] ?? (genre === 'blog' && random() < 0.1 ? DRINKS : OBJECTS.sell));
      const words = `${any(SUBJECTS)}/NOUN/2/nsubj ${verb}/VERB/0/root ${object}/NOUN/2/obj`;
      return conllu(
        words,
        ...(line ? [] : opening),
        `sent_id = ${at}-${line}`,
        `role = ${line % 3 ? 'host' : 'guest'}`,
      );
    }).join('');
  }).join('');
}
