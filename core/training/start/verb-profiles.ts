import type { Features } from './features.ts';

/** A verb's count for each feature that it has. */
export type Profile = Map<number, number>;

export interface Profiles {
  /** In the order of the verbs asked for. */
  profiles: Profile[];
  tables: Features['tables'];
}

export function verbProfiles({ tables, forEachTuple }: Features, verbs: number[]): Profiles {
  const profiles = new Map(verbs.map((verb): [number, Profile] => [verb, new Map()]));
  forEachTuple(
    ({ verb }, count) => (profiles.has(verb) ? count : 0),
    ({ verb }, features, count) => {
      for (const feature of features) addTo(profiles.get(verb)!, feature, count);
    },
  );
  return { profiles: [...profiles.values()], tables };
}

export function addTo(profile: Profile, feature: number, count: number): void {
  profile.set(feature, (profile.get(feature) ?? 0) + count);
}
