import { detached } from '../../base/text-lines.ts';
import { UserError } from '../../base/user-error.ts';
import { valueOf } from '../../corpus/conllu/sentence.ts';
import { lowerLemma } from '../../corpus/extract/forms.ts';
import { optionsOfCounts } from '../../corpus/extract/options.ts';
import { verbName } from '../../corpus/extract/verb-name.ts';
import type { Tuple } from '../../corpus/tuples.ts';
import { canonicalWord } from '../../hierarchy/words.ts';
import type { Model } from '../../model/model.ts';
import { type ParsedCorpus, readClauses } from '../read-clauses.ts';

/** A verb in a sentence, or any word that is tagged with a sense. */
export interface Instance {
  lemma: string;
  /** With its particle. */
  verb: string;
  /** Null where it has no tag. */
  sense: string | null;
  /** Several where arguments are coordinated; none where the word heads no clause. */
  tuples: Tuple[];
  /** The sentence's words. */
  text: string;
  /** The line of the sentence's first word, and the word's ID. */
  line: number;
  id: number;
}

export type Tagged = Instance & { sense: string };

/** Tuples must be made as the model's own were, or it would not know their frames and nouns. */
export function extractionFor({ prior, frames, verbs }: Model): Omit<ParsedCorpus, 'files'> {
  return {
    hierarchy: prior?.hierarchy,
    ...optionsOfCounts({ verbs, frames: frames.map(({ name }) => name) }),
  };
}

export async function readInstances(corpus: ParsedCorpus, key: string) {
  const instances: Instance[] = [];
  const reports = await readClauses(corpus, ({ tokens, line }, clauses, { language }) => {
    const text = tokens.map(({ form }) => form).join(' ');
    for (const token of tokens) {
      const sense = valueOf(token.misc, key).trim().normalize('NFC');
      if (!sense && token.upos !== 'VERB') continue;
      instances.push({
        lemma: canonicalWord(lowerLemma(token)),
        verb: verbName(token, language),
        sense: sense ? detached(sense) : null,
        tuples: clauses.filter((clause) => clause.token === token).map(({ tuple }) => tuple),
        text,
        line,
        id: token.index + 1,
      });
    }
  });
  return { instances, reports };
}

export function isTagged(instance: Instance): instance is Tagged {
  return instance.sense !== null;
}

/** Refuses a corpus that has none. */
export async function readTagged(corpus: ParsedCorpus, key: string) {
  const { instances, reports } = await readInstances(corpus, key);
  const tagged = instances.filter(isTagged);
  if (tagged.length > 0) return { tagged, reports };
  throw new UserError(
    `No word in ${corpus.files.map(({ name }) => name).join(', ')} has a sense. ` +
      `A tagged verb has it in the last column, MISC, as in ${key}=get.01.`,
  );
}
