import { basename } from 'node:path';
import { UserError } from '../base/user-error.ts';
import { chooseFrames } from '../corpus/choose-frames.ts';
import { type Coverage, coverageOf, type WordGroup } from '../corpus/coverage.ts';
import { filterTuples } from '../corpus/filter.ts';
import { proposeClusters, smallCorpusWarning } from '../corpus/proposals.ts';
import { sum, totalsBy } from '../corpus/totals.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { TrainingData } from '../run/train.ts';
import { simpleSlotsOf, type Settings } from '../training/settings.ts';
import { noteWarnings } from './inputs.ts';
import { flagOf } from './settings.ts';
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

export function filteredData(
  path: string,
  all: Tuples,
  hierarchy: Hierarchy | null,
  settings: Settings,
  log: Log = note,
): TrainingData {
  const simpleSlots = simpleSlotsOf(settings);
  const slots = new Set(all.frames.flatMap(slotNames));
  const absent = [...settings.simpleSlots, ...(settings.relevantSlots ?? [])].filter(
    (slot) => !slots.has(slot),
  );
  if (absent.length > 0) noteWarnings([`no frame has a slot named ${absent.join(' or ')}.`], log);

  const { tuples, costs, leftOut } = filterTuples(all, { ...settings, simpleSlots });
  for (const { filter, types, tokens } of costs) {
    log(
      `${flagOf(filter)} ${settings[filter]} leaves out ${counted(types, 'tuple')} (${counted(tokens, 'token')}).`,
    );
  }
  if (tuples.count.length === 0) throw new UserError('The filters leave no tuple to train on. Lower them.');
  log(
    `Training on ${counted(tuples.count.length, 'tuple')} (${counted(sum(tuples.count), 'token')}), ` +
      `${counted(tuples.verbs.length, 'verb')} and ${counted(tuples.frames.length, 'frame')}.`,
  );
  if (hierarchy) {
    const coverage = coverageOf(tuples, hierarchy, simpleSlots);
    log(...describeCoverage(coverage, hierarchy));
    if (coverage.warning) noteWarnings([coverage.warning], log);
  }
  return { name: basename(path), tuples, leftOut };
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
