import type { FrameLayout } from './layout/frame-layout.ts';
import type { Layout } from './layout/layout.ts';
import { panelsOf } from './layout/slot-state.ts';
import type { Kernel, Task } from './threads/task-board.ts';

/** A frame's E-step, in order. */
export const STAGES = ['open', 'descend', 'count', 'weigh', 'ascend'] as const;
type Stage = (typeof STAGES)[number];
type Call = Task[number];

/** The stages in which threads have shared frames to wait for. */
const LONG_STAGES: Stage[] = ['descend', 'count', 'ascend'];

/**
 * The tasks of each phase of an iteration. Threads take the last first, so the largest come last. A small frame
 * is one task, whose rows never leave its thread's cache. Those fill the gaps beside the stages of the large ones.
 */
export function phasesOf(layout: Layout) {
  const frames = [...layout.frames].sort((a, b) => a.indexed.heads.length - b.indexed.heads.length);
  const large = frames.filter((frame) => frame.isShared).map(callsOf);
  const small = frames.filter((frame) => !frame.isShared).map(callsOf);
  const tasksOf = (stage: Stage): Task[] => [
    ...small
      .filter((_, i) => LONG_STAGES[i % LONG_STAGES.length] === stage)
      .map((calls) => STAGES.flatMap((each) => calls[each])),
    ...large.flatMap((calls) => calls[stage].map((one) => [one])),
  ];
  const panels = panelsOf(layout).sort((a, b) => a.graph.children.length - b.graph.children.length);
  return {
    open: tasksOf('open'),
    descend: tasksOf('descend'),
    count: tasksOf('count'),
    weigh: tasksOf('weigh'),
    ascend: tasksOf('ascend'),
    gather: [[call('gatherVerbs', layout.mixture)]],
    estimate: [
      ...panels.map(({ record }) => [call('estimateEdges', record)]),
      ...layout.strips.map((strip) => [call('estimateVerbs', strip)]),
    ],
  };
}

function callsOf({ record, shards, slots }: FrameLayout): Record<Stage, Call[]> {
  const panels = slots.flatMap((slot) => slot.panels);
  return {
    open: [call('openFrame', record)],
    descend: [
      ...slots.flatMap((slot) => (slot.table ? [call('loadWords', slot.record)] : [])),
      ...panels.map((panel) => call('descend', panel.record)),
    ],
    count: shards.map((shard) => call('countTuples', shard)),
    weigh: slots.map((slot) => call(slot.table ? 'estimateWords' : 'weighNouns', slot.record)),
    ascend: panels.map((panel) => call('ascend', panel.record)),
  };
}

function call(kernel: Kernel, { address }: { address: number }): Call {
  return [kernel, address];
}
