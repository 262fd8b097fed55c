import { RunEvidence } from './evidence.ts';
import { Library } from './library.ts';
import { ParsedTexts } from './parsed.ts';
import { SavedQueue } from './saved-queue.ts';
import { TestSets } from './test-sets.ts';
import { Uploads } from './uploads.ts';
import { Wordnets } from './wordnets.ts';

export type Stores = ReturnType<typeof openStores>;

/** All that lies in the home folder. The engine and each of its workers open it for themselves. */
export function openStores(home: string) {
  const library = new Library(home);
  return {
    library,
    evidence: new RunEvidence(library),
    wordnets: new Wordnets(home),
    testSets: new TestSets(home),
    uploads: new Uploads(home),
    parsed: new ParsedTexts(home),
    queue: new SavedQueue(home),
  };
}
