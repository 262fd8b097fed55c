import { basename } from 'node:path';
import { chooseFrames } from '../corpus/choose-frames.ts';
import { type Coverage, coverageOf, type WordGroup } from '../corpus/coverage.ts';
import { proposeClusters, smallCorpusWarning } from '../corpus/proposals.ts';
import { sum, totalsBy } from '../corpus/totals.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { prepareData, type TrainingData } from '../run/prepare.ts';
import { flagOf, type Settings, simpleSlotsOf } from '../training/settings.ts';
import { noteWarnings } from './inputs.ts';
import { counted, type Log, note, percent } from './terminal.ts';

const EXAMPLE_WORDS = 8;

export function proposedSettings(tuples: Tuples): Pick<Settings, 'clusters'> {
  const clusters = proposeClusters(tuples);
  note(`${clusters} clusters suit this data. For another number, use ${flagOf('clusters')}.`);
  return { clusters };
}

/** Filters the tuples of the file at `path`, and says what training will make of them. */
export function trainingData(
  path: string,
  all: Tuples,
  hierarchy: Hierarchy | null,
  settings: Settings,
): TrainingData {
  const data = filteredData(path, all, hierarchy, settings);
  if (!settings.frames) note(...describeShortening(data.tuples));
  const tooSmall = smallCorpusWarning(data.tuples);
  if (tooSmall) note(tooSmall);
  return data;
}

/** For the Stuttgart tools' commands, which shorten no frame. */
export function wholeTrainingData(...call: Parameters<typeof filteredData>): TrainingData {
  const data = filteredData(...call);
  return { ...data, wholeFrames: data.tuples.frames };
}

function describeShortening(tuples: Tuples): string[] {
  const whole = new Set(chooseFrames(tuples));
  const rare = totalsBy(tuples, 'frame').filter((_, frame) => !whole.has(tuples.frames[frame]));
  if (rare.length === 0) return [];
  return [
    `${counted(rare.length, 'rare frame')} (${counted(sum(rare), 'token')}) will be trained without the ` +
      'obliques that each verb selects least. The run keeps every tuple whole.',
  ];
}

function filteredData(
  path: string,
  all: Tuples,
  hierarchy: Hierarchy | null,
  settings: Settings,
  log: Log = note,
): TrainingData {
  const slots = new Set(all.frames.flatMap(slotNames));
  const absent = [...settings.simpleSlots, ...(settings.relevantSlots ?? [])].filter(
    (slot) => !slots.has(slot),
  );
  if (absent.length > 0) noteWarnings([`no frame has a slot named ${absent.join(' or ')}.`], log);

  const data = prepareData(
    { name: basename(path), tuples: all },
    hierarchy,
    settings,
    ({ filter, types, tokens }) =>
      log(
        `${flagOf(filter)} ${settings[filter]} leaves out ${counted(types, 'tuple')} (${counted(tokens, 'token')}).`,
      ),
  );
  const { tuples } = data;
  log(
    `Training on ${counted(tuples.count.length, 'tuple')} (${counted(sum(tuples.count), 'token')}), ` +
      `${counted(tuples.verbs.length, 'verb')} and ${counted(tuples.frames.length, 'frame')}.`,
  );
  if (hierarchy) log(...describeCoverage(coverageOf(tuples, hierarchy, simpleSlotsOf(settings)), hierarchy));
  return data;
}

export function describeCoverage({ share, missing, pronouns }: Coverage, { name }: Hierarchy): string[] {
  const rest = missing.types > 0 ? ` The rest leave their slot open: ${describeWords(missing, 'noun')}` : '';
  return [
    `${name} holds ${percent(share)} of the noun tokens.${rest}`,
    ...(pronouns.types > 0 ? [`Read as <PERSON> or <UNKNOWN>: ${describeWords(pronouns, 'pronoun')}`] : []),
  ];
}

function describeWords({ types, tokens, commonest }: WordGroup, noun: string): string {
  const examples = commonest.slice(0, EXAMPLE_WORDS).map(({ word }) => word);
  return `${counted(types, noun)} (${counted(tokens, 'token')}), such as ${examples.join(', ')}.`;
}
