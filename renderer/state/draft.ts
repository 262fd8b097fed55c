import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { CorpusRequest, Survey } from '../../core/engine/api/corpus.ts';
import type { Upload } from '../../core/engine/api/files.ts';
import { type Settings, settingsSchema } from '../../core/engine/api/training.ts';

export type NumberName =
  | { [Name in keyof Settings]: Settings[Name] extends number | null ? Name : never }[keyof Settings]
  | 'threads'
  | 'checkpointEvery';

/** The training form as it is typed, right or wrong. An empty number is null, and an empty name is proposed. */
export type Form = Record<NumberName, number | null> &
  Pick<Settings, 'method' | 'precision' | 'start'> &
  Record<'name' | 'simpleSlots' | 'relevantSlots', string> & { wordnet: string | null };

export const DEFAULT_FORM: Form = {
  ...settingsSchema.parse({}),
  name: '',
  wordnet: null,
  simpleSlots: '',
  relevantSlots: '',
  threads: null,
  checkpointEvery: null,
};

export interface ChosenData {
  /** Of the file, corpus or subcorpus. */
  name: string;
  source:
    | { kind: 'data'; file: Upload; evidence?: Upload }
    | ({ kind: 'corpus' } & Omit<CorpusRequest, 'encoding' | 'wordnet'>);
  encoding: string;
  /** The job that reads it, once the engine has started that. */
  job?: string;
  /** A corpus's metadata. It stays while another subcorpus is read. */
  survey: Survey | null;
  /** Which part of a split corpus the preview shows. */
  part: number;
}

interface Draft {
  data: ChosenData | null;
  form: Form;
  /** What was last filled in for the user, to tell it from what they typed. */
  proposed: Pick<Form, 'clusters'>;
}

/** What the user is about to train. It outlasts a change of view, a reload and a restart of the engine. */
export const useDraft = create<Draft>()(
  persist((): Draft => ({ data: null, form: DEFAULT_FORM, proposed: DEFAULT_FORM }), {
    name: 'draft',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** The form before anything is typed: the defaults, with what suits the chosen data. */
export function untouchedForm({ proposed }: Draft): Form {
  return { ...DEFAULT_FORM, ...proposed };
}

export function editForm(change: Partial<Form>): void {
  useDraft.setState(({ form }) => ({ form: { ...form, ...change } }));
}

/** What makes the form stand for several runs. The form itself holds the largest value of each list. */
export interface Sweep {
  /** The numeric fields as they were typed. */
  texts: Partial<Record<NumberName, string>>;
  /** Besides the form's own. */
  methods: Settings['method'][];
  seeds: number | null;
}

export const NO_SWEEP: Sweep = { texts: {}, methods: [], seeds: 1 };

export const useSweep = create<Sweep>()(
  persist(() => NO_SWEEP, { name: 'sweep', storage: createJSONStorage(() => sessionStorage) }),
);
