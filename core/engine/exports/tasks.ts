import { alignClusters } from '../../analysis/compare/align.ts';
import { type ExportOptions, exportRun } from '../../formats/export.ts';
import { findNote, type NoteText, textsOf } from '../../run/notes.ts';
import type { Stores } from '../library/stores.ts';

function exportFile(stores: Stores, { run: id, ...options }: ExportOptions & { run: string }): Uint8Array {
  return exportRun(stores.library.withNotes(id), {
    ...options,
    title: stores.library.record(id).name,
    evidence: options.verb === undefined ? null : stores.evidence.of(id),
  });
}

function matchNotes({ library }: Stores, input: { from: string; to: string }): NoteText[] {
  const [from, to] = [library.withNotes(input.from), library.withNotes(input.to)];
  const partners = new Map(alignClusters(from, to).pairs.map(({ a, b }) => [a, b]));
  return textsOf(from.notes).flatMap((text) => {
    const { verb, field } = text;
    const cluster = partners.get(text.cluster);
    if (cluster === undefined || (verb !== null && !to.model.verbs.includes(verb))) return [];
    return findNote(to.notes, cluster, verb)[field] === '' ? [{ ...text, cluster }] : [];
  });
}

export const exportTasks = { exportFile, matchNotes };
