import { addTo, largestFirst } from '../../base/tally.ts';
import { isOblique, isSubject, precedes, prepositionOf } from '../../corpus/slot-names.ts';
import { isNoun, sum } from '../../corpus/totals.ts';
import { slotNames } from '../../corpus/tuples.ts';
import { leavesSlotOpen } from '../../hierarchy/look-up.ts';
import { NONE } from '../../hierarchy/words.ts';
import type { Use } from '../../model/table-posteriors.ts';
import { buildPattern, type PatternPart } from '../pattern.ts';
import { slotsByFrame, type Trained } from '../scope.ts';
import type { SlotLabel } from '../slot-labels.ts';
import type { Cell } from './cells.ts';
import { usageOf } from './shapes.ts';
import { OF_TYPE, wordingOf } from './wording.ts';

/** Shares of a pattern's tokens. An oblique that has the first is in the pattern; with the second, in brackets. */
const OBLIQUE = { plain: 0.75, optional: 0.25, listed: 0.1 };
const MOST_PREPOSITIONS = 3;
/** What the prepositions that are shown must cover, or dots follow them. */
const NEARLY_ALL = 0.9;

/** What it costs an example that a slot's noun is only likely what the line says, or is one of its dots. */
const DOUBT = { key: 4, side: 1 };

/** One slot of a reading, over all its frames. */
export interface DescribedSlot extends SlotLabel {
  heads: Map<string, number>;
}

/** The tuples of one family in a reading, as a line. */
export interface Description {
  pattern: PatternPart[];
  /** Those of the pattern, and then other common obliques. */
  slots: DescribedSlot[];
  tokens: number;
  /** How badly a row shows the pattern, in an example's faults: from 0, to Infinity where the line is false of it. */
  doubtOf: (row: number) => number;
}

/** A slot by its role. A second slot of one name is another place, and the prepositions of key slots are one. */
interface Place {
  /** As the frames spell it, each with its tokens. */
  names: Map<string, number>;
  heads: Map<string, number>;
  /** Its tokens as the key slot. */
  asKey: number;
  /** Its tokens as the oblique of a core frame. */
  inCore: number;
  tokens: number;
}

const KEY_OBLIQUE = 'pp';
const AGAIN = ' again';

const markerOf = (slot: string) => prepositionOf(slot) ?? slot;

/** "(from …)", where such obliques are common. They come with the commonest first. */
function optionalPhrase(obliques: { name: string; share: number }[]): PatternPart[] {
  if (sum(obliques.map(({ share }) => share)) < OBLIQUE.optional) return [];
  const chief = obliques.slice(0, MOST_PREPOSITIONS).filter(({ share }) => share >= obliques[0].share / 3);
  return [{ kind: 'marker', text: `(${chief.map(({ name }) => markerOf(name)).join('/')} …)` }];
}

function placesIn({ tuples }: Trained, cellOf: (row: number) => Cell) {
  const { shapes } = usageOf(tuples);
  const spellings = slotsByFrame(tuples.frames);
  return (row: number, visit: (place: string, name: string, head: string, slot: string) => void) => {
    const { slots } = shapes[tuples.frame[row]];
    const cell = cellOf(row);
    for (let at = 0; at < slots.length; at++) {
      const isFirst = slots.indexOf(slots[at]) === at;
      const isKeyOblique = slots[at] === cell.slot && cell.slot === cell.oblique;
      const head = tuples.words[tuples.heads[tuples.firstHead[row] + at]];
      const isKey = isKeyOblique && head === cell.head;
      const place = isKey ? KEY_OBLIQUE : isFirst ? slots[at] : slots[at] + AGAIN;
      visit(place, spellings[tuples.frame[row]][at], head, slots[at]);
    }
  };
}

export function describe(
  run: Trained,
  verb: string,
  uses: Use[],
  cellOf: (row: number) => Cell,
  spellsOut: boolean,
): Description {
  const forEachPlace = placesIn(run, cellOf);
  const places = new Map<string, Place>();
  let total = 0;
  for (const { row, share } of uses) {
    const tokens = run.tuples.count[row] * share;
    const cell = cellOf(row);
    total += tokens;
    forEachPlace(row, (key, name, head, slot) => {
      let place = places.get(key);
      if (!place)
        places.set(key, (place = { names: new Map(), heads: new Map(), asKey: 0, inCore: 0, tokens: 0 }));
      addTo(place.names, name, tokens);
      addTo(place.heads, head, tokens);
      place.tokens += tokens;
      if (slot === cell.slot && head === cell.head) place.asKey += tokens;
      if (slot === cell.oblique || (cell.isBound && isOblique(slot))) place.inCore += tokens;
    });
  }

  const { family } = cellOf(uses[0].row);
  const core = slotNames(family);
  const hierarchy = run.model.prior?.hierarchy ?? null;
  const all = Array.from(places, ([key, place]) => {
    const share = place.tokens / total;
    const [[name]] = largestFirst(place.names);
    const isShown = core.includes(key) || (key !== 'adv' && share >= OBLIQUE.plain);
    const isKey = place.asKey > total / 2;
    // A passive that was kept has its object as a subject.
    const role = key === 'obj' && isSubject(name) ? key : name;
    return { key, place, share, name, role, isShown, isKey };
  })
    .filter(({ isShown, share }) => isShown || share >= OBLIQUE.listed)
    .map((each) => ({
      ...each,
      ...wordingOf(hierarchy, each.role, each.place.heads, {
        isKey: each.isKey,
        isAlone: each.isKey && core.length === 1,
        spellsOut,
      }),
    }));
  function inFrameOrder(a: (typeof all)[number], b: typeof a): number {
    if (core.includes(a.key) && core.includes(b.key)) return core.indexOf(a.key) - core.indexOf(b.key);
    if (a.role !== b.role) return precedes(a.role, b.role) ? -1 : 1;
    return Number(a.key.endsWith(AGAIN)) - Number(b.key.endsWith(AGAIN));
  }
  const shown = all.filter(({ isShown }) => isShown).sort(inFrameOrder);
  const rest = all.filter(({ isShown }) => !isShown).sort((a, b) => b.share - a.share);

  const prepositions = largestFirst(places.get(KEY_OBLIQUE)?.names ?? new Map<string, number>());
  const named = prepositions.slice(0, MOST_PREPOSITIONS);
  const more =
    sum(named.map(([, tokens]) => tokens)) < NEARLY_ALL * (places.get(KEY_OBLIQUE)?.tokens ?? 0) ? ['…'] : [];
  const keyName = `pp-${[...named.map(([name]) => markerOf(name)), ...more].join('/')}`;
  const pattern = buildPattern(
    verb,
    shown.map(({ key, role, fillers }) => ({
      name: key === KEY_OBLIQUE && named.length > 1 ? keyName : role,
      fillers: fillers.slice(0, 1),
      strength: 0,
      thin: false,
    })),
  );
  // A cluster's line drops fillers to save room. This one must keep all that make it true.
  const filled = new Map(shown.map((slot) => [slot.fillers[0], slot]));
  for (const part of pattern) {
    if (part.kind !== 'fillers') continue;
    const { fillers, more } = filled.get(part.fillers[0])!;
    Object.assign(part, { fillers, more });
  }
  pattern.push(...optionalPhrase(rest.filter(({ place }) => place.inCore >= total * OBLIQUE.listed)));

  const byKey = new Map(shown.map((each) => [each.key, each]));
  function doubtOf(row: number): number {
    if (cellOf(row).family !== family) return Infinity;
    let [found, doubt] = [0, 0];
    forEachPlace(row, (key, name, head) => {
      const slot = byKey.get(key);
      if (!slot) return;
      found++;
      if (key === KEY_OBLIQUE && !named.some(([its]) => its === name)) doubt = Infinity;
      if (slot.fillers.length === 0) return;
      const cost = DOUBT[slot.isKey ? 'key' : 'side'];
      // A missing subject contradicts nothing, but "it" may.
      if (leavesSlotOpen(head)) doubt += slot.isKey || (head !== NONE && !slot.more) ? DOUBT.key : 0;
      else if (slot.truthOf(head) < OF_TYPE.certain) {
        const isAmongDots = slot.more && isNoun(head) && slot.fillers.every(({ kind }) => kind === 'word');
        doubt += isAmongDots || slot.truthOf(head) >= OF_TYPE.likely ? cost : Infinity;
      }
    });
    return found < shown.length ? Infinity : doubt;
  }

  const slots = [...shown, ...rest].map(({ key, name, fillers, place }) => ({
    name: key === KEY_OBLIQUE && named.length > 1 ? keyName : name,
    fillers,
    strength: 0,
    thin: false,
    heads: place.heads,
  }));
  return { pattern, slots, tokens: total, doubtOf };
}
