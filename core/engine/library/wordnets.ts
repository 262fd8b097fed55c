import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readArchive, writeArchive } from '../../base/archive.ts';
import { UserError } from '../../base/user-error.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { packHierarchy, unpackHierarchy } from '../../hierarchy/pack.ts';
import type { WordnetSummary } from '../api/corpus.ts';
import { contentId } from './ids.ts';
import { Shelf } from './shelf.ts';

const summarySchema = z.object({
  name: z.string(),
  language: z.string(),
  conceptCount: z.number(),
  wordCount: z.number(),
});

/** The wordnets that a user has imported. */
export class Wordnets {
  readonly shelf: Shelf;

  constructor(home: string) {
    this.shelf = new Shelf(join(home, 'wordnets'), 'hierarchy.zip');
  }

  list(): WordnetSummary[] {
    return this.shelf.summaries(summarySchema).sort((a, b) => a.name.localeCompare(b.name));
  }

  open(id: string): Hierarchy {
    if (!this.shelf.has(id))
      throw new UserError('This wordnet is no longer in the library. Import it again.');
    return unpackHierarchy(readArchive(readFileSync(this.shelf.contentPath(id)), 'The imported wordnet'));
  }

  /** The same wordnet gets the same id, and replaces its earlier copy, which may be damaged. */
  add(hierarchy: Hierarchy): string {
    const { name, language, conceptCount, words } = hierarchy;
    const id = contentId(hierarchy.id);
    const summary = { name, language, conceptCount, wordCount: words.length };
    const bytes = writeArchive(packHierarchy(hierarchy));
    if (this.shelf.has(id)) {
      this.shelf.replaceContent(id, bytes);
      this.shelf.changeSummary(id, summary);
    } else this.shelf.add(id, summary, bytes);
    return id;
  }
}
