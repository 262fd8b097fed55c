// The engine of an exported page: the app's own queries, on the one run that the page holds. It runs in a browser,
// so nothing that it imports may need a module of Node's but `node:timers/promises`.
import { createBirpc } from 'birpc';
import { unpackPageData } from '../formats/page/page-data.ts';
import { clusterMethods } from './api/clusters.ts';
import type { EngineApi } from './api/index.ts';
import type { PageEngine } from './api/page.ts';
import { scopeMethods } from './api/scope.ts';
import { wire } from './api/wire.ts';
import { wordMethods } from './api/words.ts';
import { checked } from './checked.ts';
import { clusterHandlers } from './clusters/handlers.ts';
import { recordOf } from './library/run-record.ts';
import { scopeHandlers } from './scope/handlers.ts';
import { wordHandlers } from './words/handlers.ts';

const ID = '0'.repeat(20);

const pageEngine: PageEngine = (channel) => {
  const packed = atob(document.getElementById('run')!.textContent);
  const { title, run } = unpackPageData(new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at)));
  const summary = { ...recordOf(run, title), id: ID };
  const openRun = () => run;
  const api: Partial<EngineApi> = {
    ...checked(scopeMethods, scopeHandlers(openRun)),
    ...checked(clusterMethods, clusterHandlers(openRun)),
    ...checked(wordMethods, wordHandlers(openRun)),
    listRuns: () => Promise.resolve([summary]),
    listSentences: () => Promise.resolve(null),
    listKeys: () => Promise.resolve(null),
    getSpread: () => Promise.resolve(null),
    getPassives: () => Promise.resolve(null),
    listNotes: () => Promise.resolve(run.notes ?? []),
    listCorrections: () => Promise.resolve({ pending: [], applied: run.data?.corrections ?? [] }),
  };
  createBirpc(api, wire(channel));
};

Object.assign(globalThis, { pageEngine });
