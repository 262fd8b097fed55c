import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { attempt } from '../core/base/attempt.ts';
import { writeWhole } from '../core/base/write-whole.ts';
import { THEMES } from '../core/engine/api/desktop.ts';

const placeSchema = z.object({
  /** As they are when the window is neither maximized nor on a full screen. */
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
});

const stateSchema = z.looseObject({
  window: placeSchema.optional().catch(undefined),
  theme: z.enum(THEMES).catch('system'),
  /** The latest first. */
  recentFiles: z.array(z.string()).catch([]),
  /** Where a file was last opened or saved by a dialog. */
  folder: z.string().optional().catch(undefined),
});

type State = z.infer<typeof stateSchema>;

/** What the desktop app remembers between launches. None of it is worth an error, if it is damaged or cannot be saved. */
export class Memory extends EventEmitter<{ changed: [] }> {
  state: State;
  readonly #path: string;

  constructor(folder: string) {
    super();
    this.#path = join(folder, 'state.json');
    const stored = attempt(() => stateSchema.parse(JSON.parse(readFileSync(this.#path, 'utf8'))));
    this.state = stored ?? stateSchema.parse({});
  }

  change(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.emit('changed');
    try {
      writeWhole(this.#path, JSON.stringify(this.state, null, 2));
    } catch (error) {
      console.error(error);
    }
  }
}
