import type { Ending, Training } from '../core/engine/api/activity.ts';

/** The names of all messages between main and the preload script. */
export const CHANNELS = {
  connect: 'engine:connect',
  port: 'engine:port',
  lost: 'engine:lost',
  saveFile: 'file:save',
  choosePython: 'parser:python',
  theme: 'window:theme',
  unsaved: 'window:unsaved',
  command: 'window:command',
} as const;

/** From main to the engine's process. `connect` comes with a port. */
export type EngineOrder = { type: 'connect' } | { type: 'open'; path: string } | { type: 'quit' };

/** From the engine's process to main, which so knows of training even when there is no window. */
export type EngineNews =
  | { type: 'training'; training: Training | null }
  | { type: 'ended'; ending: Ending }
  | { type: 'opened'; path: string; succeeded: boolean }
  | { type: 'last-words'; cause: string };
