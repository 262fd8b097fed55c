import { z } from 'zod';
import { integers, wordsSchema } from '../base/stored-columns.ts';
import { UserError } from '../base/user-error.ts';
import { completeHierarchy, type HierarchyParts } from './complete.ts';
import type { Hierarchy } from './hierarchy.ts';

const aboutSchema = z.object({ version: z.unknown().optional(), name: z.string(), language: z.string() });

const columnsSchema = z.object({
  conceptIds: wordsSchema,
  conceptNames: wordsSchema,
  glosses: wordsSchema,
  wordNetOffsets: integers.optional(),
  words: wordsSchema,
  firstEdge: integers,
  edgeChild: integers,
  senseRank: z.instanceof(Uint8Array),
});
const COLUMNS = columnsSchema.keyof().options;

/** Entries for `writeArchive`, all under "hierarchy/", so that they can share an archive with others. */
export function packHierarchy(hierarchy: Hierarchy): Record<string, unknown> {
  return {
    'hierarchy/about': { version: 1, name: hierarchy.name, language: hierarchy.language },
    ...Object.fromEntries(
      COLUMNS.flatMap((key) => (hierarchy[key] ? [[`hierarchy/${key}`, hierarchy[key]]] : [])),
    ),
  };
}

/** Checks what it reads, since the archive may be a stranger's. */
export function unpackHierarchy(entries: Record<string, unknown>): Hierarchy {
  const lacking = (key: string) => damaged(`its entry "${key}" is missing or of the wrong type`);
  const about = aboutSchema.safeParse(entries['hierarchy/about']).data;
  if (!about) throw lacking('about');
  if (about.version !== 1)
    throw new UserError('The noun hierarchy was saved by a newer version of Verbscope.');
  const stored = Object.fromEntries(
    COLUMNS.flatMap((key) => (`hierarchy/${key}` in entries ? [[key, entries[`hierarchy/${key}`]]] : [])),
  );
  const { data, error } = columnsSchema.safeParse(stored);
  if (error) throw lacking(String(error.issues[0].path[0]));
  const parts = { name: about.name, language: about.language, ...data };
  if (!isWellFormed(parts)) throw damaged('it is not a rooted graph without cycles');
  return completeHierarchy(parts);
}

function isWellFormed(parts: HierarchyParts): boolean {
  const { firstEdge, edgeChild, senseRank, words } = parts;
  const concepts = parts.conceptIds.length;
  const perConcept = [
    parts.conceptNames.length,
    parts.glosses.length,
    firstEdge.length - 1,
    parts.wordNetOffsets?.length ?? concepts,
  ];
  if (concepts === 0 || perConcept.some((length) => length !== concepts)) return false;
  if (firstEdge[0] !== 0 || firstEdge[concepts] !== edgeChild.length) return false;
  if (senseRank.length !== edgeChild.length || senseRank.includes(0)) return false;
  const hasParent = new Uint8Array(concepts + words.length);
  for (let node = 0; node < concepts; node++) {
    if (firstEdge[node + 1] <= firstEdge[node]) return false;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (!(edgeChild[edge] > node && edgeChild[edge] < hasParent.length)) return false;
      hasParent[edgeChild[edge]] = 1;
    }
  }
  return !hasParent.includes(0, 1) && words.every((word, i) => i === 0 || words[i - 1] < word);
}

function damaged(cause: string): UserError {
  return new UserError(`The stored noun hierarchy is damaged: ${cause}.`);
}
