import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../base/user-error.ts';
import { TEST_SET_KINDS, type TestSet } from '../api/evaluate.ts';
import { contentId } from './ids.ts';
import { Shelf } from './shelf.ts';

const droppedSchema = z.object({
  reason: z.string(),
  count: z.number(),
  examples: z.array(z.object({ line: z.number(), text: z.string() })),
});

const reportSchema = z.object({
  name: z.string(),
  unit: z.enum(['line', 'sentence']),
  read: z.number(),
  kept: z.number(),
  dropped: z.array(droppedSchema),
  columns: z.array(z.object({ heading: z.string(), readAs: z.string().nullable() })).optional(),
  notes: z.array(z.string()).optional(),
  warnings: z.array(z.string()).optional(),
  passedOver: z.array(z.object({ name: z.string(), reason: z.string() })).optional(),
});

/** Fields of later versions are kept, and sets of their kinds are passed over. */
const summarySchema = z.looseObject({
  kind: z.enum(TEST_SET_KINDS),
  name: z.string(),
  created: z.number().catch(0),
  labelledBy: z.string().catch(''),
  encoding: z.string().optional(),
  report: reportSchema.nullable().catch(null),
  rest: z.object({ id: z.string(), name: z.string() }).nullable().catch(null),
});

type NewSet = Pick<TestSet, 'kind' | 'name'> &
  Partial<Pick<TestSet, 'report' | 'rest'>> & { encoding?: string };

/** The files that runs are evaluated on, each as it came. */
export class TestSets {
  readonly shelf: Shelf;

  constructor(home: string) {
    this.shelf = new Shelf(join(home, 'tests'), 'content');
  }

  list(): TestSet[] {
    return this.shelf.summaries(summarySchema).sort((a, b) => b.created - a.created);
  }

  /** The same file is the same set, so an id always means one content. */
  add(set: NewSet, bytes: Uint8Array): string {
    const id = contentId(JSON.stringify([set.kind, set.name, set.encoding, contentId(bytes)]));
    if (!this.shelf.has(id)) this.shelf.add(id, { ...set, created: Date.now() }, bytes);
    return id;
  }

  /** It serves as a corpus file, and as the options of a reader. */
  open(id: string) {
    const path = this.shelf.contentPath(id);
    return { ...this.#summary(id), path, bytes: () => readFileSync(path) };
  }

  credit(id: string, labelledBy: string): void {
    this.#summary(id);
    this.shelf.changeSummary(id, { labelledBy });
  }

  #summary(id: string) {
    const summary = summarySchema.safeParse(this.shelf.summary(id)).data;
    if (!summary) throw new UserError('This test file is no longer in the library. Add it again.');
    return summary;
  }
}
