import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Supervisor } from '../../electron/supervisor.ts';

const fork = vi.hoisted(() => vi.fn());
vi.mock('electron', () => ({ app: { on() {} }, utilityProcess: { fork } }));

test('the engine inherits no stream, since an app that Explorer starts has none', () => {
  fork.mockReturnValue(new EventEmitter());
  new Supervisor().start();
  expect([fork.mock.calls[0][2].stdio ?? 'inherit'].flat()).not.toContain('inherit');
});
