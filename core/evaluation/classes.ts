import { mean, shuffle } from 'simple-statistics';
import { cached } from '../base/cached.ts';
import { tally } from '../base/tally.ts';
import { UserError } from '../base/user-error.ts';
import { foldedWord } from '../hierarchy/words.ts';
import { clusterShares, verbMarginals } from '../model/joint.ts';
import type { Run } from '../run/run.ts';
import { type ClassAgreement, classAgreement, type Placed, purityAndAccuracy } from './class-agreement.ts';
import { clusterProfiles, frameProfiles } from './frame-clusters.ts';
import type { Membership } from './gold-tables.ts';
import { verbFinder } from './known-verbs.ts';
import { byJackknife, dealt, jackknifed } from './paired.ts';
import { type Interval, jackknifeInterval, seededRandom } from './statistics.ts';
import { commonest, groupsOf } from './tally.ts';

const SHUFFLES = 20;
const JACKKNIFE_GROUPS = 40;

/** The interval is that of `f1`. */
export type ClassScore = ClassAgreement & { interval: Interval | null };

export interface Classes extends ClassScore {
  /** In the list. */
  verbs: number;
  /** The share of those that the model knows. */
  scoredShare: number;
  /** Those that all runs know which are judged together. */
  comparedVerbs: number;
  /** The mean over shuffles of the verbs among clusters of the same sizes. */
  random: ClassScore;
  /** As many clusters, made from the verbs' frames alone. Null without tuples, or with one frame. */
  framesOnly: ClassScore | null;
  /** Each cluster's commonest class, with its verbs of that class from the most frequent down. */
  clusters: { cluster: number; size: number; class: string; verbs: string[] }[];
}

/** Each verb of the list goes to its likeliest cluster, by p(c|v). */
export function classesMeasure(memberships: Membership[]) {
  const gold = groupsOf(memberships, ({ verb }) => foldedWord(verb))
    .map(([, rows]) => ({ verb: rows[0].verb, classes: [...new Set(rows.map((row) => row.class))] }))
    .sort((a, b) => (a.verb < b.verb ? -1 : 1));

  function score({ model, tuples }: Run) {
    const numbers = gold.map(({ verb }) => verb).map(verbFinder(model));
    const places = numbers.map((verb) => {
      if (verb === undefined) return null;
      const shares = clusterShares(model, verb);
      return { cluster: shares.indexOf(Math.max(...shares)), probability: verbMarginals(model)[verb] };
    });
    const spellings = numbers.map((verb) => (verb === undefined ? verb : model.verbs[verb]));
    return { places, profiles: tuples && tuples.frames.length > 1 ? frameProfiles(tuples, spellings) : null };
  }

  type Scores = ReturnType<typeof score>;
  const knownToAll = (all: Scores[]) =>
    [...gold.keys()].filter((verb) => all.every(({ places }) => places[verb]));
  const f1On = cached(4, ({ places }: Scores, verbs: number[]) =>
    jackknifed(
      dealt(
        verbs.map((verb) => [verb]),
        JACKKNIFE_GROUPS,
      ),
      (part) => {
        const placed = part.map((verb) => ({ cluster: places[verb]!.cluster, classes: gold[verb].classes }));
        return part.length < 2 ? null : purityAndAccuracy(placed).f1;
      },
    ),
  );

  function pair(first: Scores, second: Scores) {
    const verbs = knownToAll([first, second]);
    return byJackknife(f1On(first, verbs), f1On(second, verbs), verbs.length);
  }

  function judge(all: Scores[]): Classes[] {
    const compared = knownToAll(all);
    if (compared.length < 2) {
      if (all.length > 1) return [];
      throw new UserError(
        `Fewer than two verbs of the class list (such as ${gold[0].verb}) are known to the model. ` +
          'Are they lemmas, and in the same language?',
      );
    }
    const placed = (clusters: number[]) =>
      clusters.map((cluster, i): Placed => ({ cluster, classes: gold[compared[i]].classes }));

    return all.map(({ places, profiles }) => {
      const clusters = compared.map((verb) => places[verb]!.cluster);
      const random = seededRandom(1);
      const shuffles = Array.from({ length: SHUFFLES }, () =>
        classAgreement(placed(shuffle(clusters, random))),
      );
      const meanOf = (key: keyof ClassAgreement) => mean(shuffles.map((each) => each[key]));
      const ownProfiles = profiles && compared.map((verb) => profiles[verb]);
      const byFrequency = [...compared].sort((a, b) => places[b]!.probability - places[a]!.probability);
      return {
        ...classScore(placed(clusters)),
        verbs: gold.length,
        scoredShare: places.filter(Boolean).length / gold.length,
        comparedVerbs: compared.length,
        random: {
          purity: meanOf('purity'),
          accuracy: meanOf('accuracy'),
          f1: meanOf('f1'),
          adjustedRand: meanOf('adjustedRand'),
          interval: null,
        },
        framesOnly: ownProfiles && classScore(placed(clusterProfiles(ownProfiles, new Set(clusters).size))),
        clusters: groupsOf(byFrequency, (verb) => places[verb]!.cluster)
          .map(([cluster, members]) => ({ cluster, ...commonestClass(members.map((verb) => gold[verb])) }))
          .sort((a, b) => b.verbs.length - a.verbs.length),
      };
    });
  }
  const areAlike = (first: Scores, second: Scores) =>
    first.places.every((place, verb) => !place === !second.places[verb]);
  return { score, judge, pair, areAlike };
}

function classScore(verbs: Placed[]): ClassScore {
  const agreement = classAgreement(verbs);
  const groups = Math.min(JACKKNIFE_GROUPS, verbs.length);
  const leftOut = Array.from(
    { length: groups },
    (_, group) => purityAndAccuracy(verbs.filter((_verb, i) => i % groups !== group)).f1,
  );
  return { ...agreement, interval: jackknifeInterval(agreement.f1, leftOut) };
}

function commonestClass(members: { verb: string; classes: string[] }[]) {
  const [name] = commonest(tally(members.flatMap(({ classes }) => classes)))!;
  const verbs = members.filter(({ classes }) => classes.includes(name)).map(({ verb }) => verb);
  return { size: members.length, class: name, verbs };
}
