import { notifyManager, type Query, QueryCache, QueryClient } from '@tanstack/react-query';
import type { EngineApi } from '../../core/engine/api/index.ts';
import { toastError } from '../ui/toast.ts';
import { useConnection } from './engine.ts';

export type MethodName = keyof EngineApi;
export type InputOf<Name extends MethodName> = Parameters<EngineApi[Name]>[0];
export type AnswerOf<Name extends MethodName> = Awaited<ReturnType<EngineApi[Name]>>;

/** What the cache holds under `[method, input]`. */
export interface Reply<Name extends MethodName> {
  asked: InputOf<Name>;
  answer: AnswerOf<Name>;
}

/** How long an answer is kept after it was last shown. This bounds the cache. */
const KEPT_MILLISECONDS = 60_000;

/** They count sentences, and readings. */
const CONTRASTS = ['getContrast', 'getBreakdown', 'listFeatures'] as const;

/** The methods whose answers change with each thing. A model never changes, so the rest stay true. */
const DEPENDING_ON = {
  runs: ['listRuns'],
  // A comparison's noise comes from the seeds that the library has.
  seeds: ['getDifference', 'listChanges'],
  notes: ['listNotes', 'listCorrections'],
  entries: ['getVerbEntry', 'listExamples', 'listEditedEntries'],
  readings: [
    ...CONTRASTS,
    'listSentences',
    'listRuleNouns',
    'listReadingClusters',
    'findReading',
    'listTuples',
    'getLineContext',
    'getSpread',
    'getVerbSlot',
  ],
  sentences: [
    'listKeys',
    'getClusterRates',
    'listAlternations',
    ...CONTRASTS,
    'listSentences',
    'listExamples',
    'getLineContext',
    'getSpread',
    'getPassives',
    'getDifference',
    'listChanges',
  ],
  troubles: ['checkLibrary', 'listUnsavedRuns'],
  testSets: ['listTestSets'],
  parsers: ['listParsers'],
  wordnets: ['listWordnets'],
} satisfies Record<string, MethodName[]>;

/** These change unannounced, so they are asked anew whenever they come into sight. */
const NEVER_KEPT: MethodName[] = [
  'awaitExamples',
  'estimateFurther',
  'listDeletedRuns',
  'listTestSets',
  'listWordnets',
  'previewPlan',
  'unfinishedTexts',
];

/** These have no one place on the screen that could show their failure. */
const TOASTED: MethodName[] = ['listRuns', ...DEPENDING_ON.notes, ...DEPENDING_ON.troubles];

export const cache = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey: [method] }) {
      // If the engine is lost, the window says so already.
      if (TOASTED.includes(method as MethodName) && useConnection.getState().line) toastError(error);
    },
  }),
  defaultOptions: {
    queries: {
      // The engine is on this machine: it needs no network, and a second try would fail as the first did.
      networkMode: 'always',
      retry: false,
      refetchOnWindowFocus: false,
      staleTime: Infinity,
      gcTime: KEPT_MILLISECONDS,
    },
  },
});
for (const method of NEVER_KEPT) cache.setQueryDefaults([method], { gcTime: 0 });
for (const method of TOASTED) cache.setQueryDefaults([method], { retryOnMount: false });
// At once, not after a timer: a field whose text comes back late loses its caret.
notifyManager.setScheduler((notify) => notify());

/** Resolves when all that is shown of these things is up to date. Never rejects. */
export async function refresh(...things: (keyof typeof DEPENDING_ON)[]): Promise<void> {
  const methods: unknown[] = things.flatMap((thing) => DEPENDING_ON[thing]);
  const predicate = ({ queryKey: [method] }: Query) => methods.includes(method);
  // Otherwise an outdated answer would show until the new one came.
  cache.removeQueries({ predicate, type: 'inactive' });
  // Invalidating lets a first request run on, though its answer may be from before the change.
  await cache.cancelQueries({ predicate: (query) => predicate(query) && query.state.data === undefined });
  await cache.invalidateQueries({ predicate });
}

/** For questions that died with the engine. Each gets one more try, since it may be what ended the engine. */
export function askFailedAgain(): void {
  const predicate = ({ state }: Query) => state.status === 'error' && state.errorUpdateCount === 1;
  void cache.refetchQueries({ predicate, type: 'active' });
}

export function cached<Name extends MethodName>(method: Name, input: InputOf<Name>) {
  return cache.getQueryData<Reply<Name>>([method, input])?.answer;
}

/** Shows a change before the engine has confirmed it. */
export function setCached<Name extends MethodName>(
  method: Name,
  asked: InputOf<Name>,
  answer: AnswerOf<Name>,
) {
  cache.setQueryData<Reply<Name>>([method, asked], { asked, answer });
}
