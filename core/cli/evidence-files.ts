// The evidence files that lie beside a command's inputs and outputs.
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { linkWhole } from '../base/link-whole.ts';
import { UserError } from '../base/user-error.ts';
import { renameSoon } from '../base/write-whole.ts';
import { Evidence } from '../corpus/evidence/evidence.ts';
import { evidencePathFor, evidencePathsForModel } from '../corpus/evidence/layout.ts';
import { evidenceFor, holdsCounted } from '../corpus/evidence/match.ts';
import { addedPathFor, passAddedKeys } from '../corpus/metadata/added-file.ts';
import type { Run } from '../run/run.ts';
import { explained, isStream, type Output } from './files.ts';
import { noteWarnings } from './inputs.ts';
import { outputKindOf } from './output-kinds.ts';
import { beforeEnd } from './stop-signals.ts';
import { note } from './terminal.ts';

export function evidenceBeside(modelPath: string, run: Run): Evidence | null {
  const path = evidencePathFor(modelPath);
  const evidence = evidenceFor(path, run);
  if (!evidence && existsSync(path)) noteUnused(path);
  return evidence;
}

/** For a command that cannot do without. A checkpoint has those of its model. */
export function requiredEvidence(modelPath: string, run: Run): Evidence {
  const paths = evidencePathsForModel(modelPath).filter((path) => existsSync(path));
  const remedy = `Extract the corpus as for training, and copy its evidence file to ${evidencePathFor(modelPath)}.`;
  if (paths.length === 0) throw new UserError(`${modelPath} has no sentences beside it. ${remedy}`);
  // A file that cannot be read says why.
  const found = paths.map((path) => new Evidence(path)).find((evidence) => holdsCounted(evidence, run));
  if (!found) throw new UserError(`${paths[0]} does not hold the sentences of these tuples. ${remedy}`);
  return found;
}

function noteUnused(path: string): void {
  noteWarnings([`${path} does not hold the sentences of these tuples, and is not used.`]);
}

/** For `checkOutputs`. An evidence file goes with its partner: whoever may replace the one may replace the other. */
export function evidenceOutputs(partner: string, force = false): Output[] {
  const path = evidencePathFor(partner);
  if (!force && existsSync(path) && !existsSync(partner) && existsSync(twinOf(partner))) {
    throw new UserError(
      `${path} holds the sentences of ${twinOf(partner)}. Name another output, or add --force to write over it.`,
    );
  }
  return isStream(partner) ? [] : [{ path, kind: 'evidence' }];
}

/** A file and its gzipped namesake have one evidence file. */
function twinOf(path: string): string {
  return path.endsWith('.gz') ? path.slice(0, -'.gz'.length) : `${path}.gz`;
}

/** Call it when a model or a tuple file has been written without sentences. */
export function removeEvidenceOf(partner: string): void {
  const path = evidencePathFor(partner);
  if (
    existsSync(twinOf(partner)) ||
    attempt(() => statSync(path).isFile() && outputKindOf(path)) !== 'evidence'
  )
    return;
  explained(`Cannot remove ${path}`, () => rmSync(path));
  note(`Removed ${path}, which held the sentences of the earlier ${partner}.`);
}

/** Puts a run's sentences beside its model, where the app looks for them, if one of the sources holds them. */
export function passEvidence(sources: string[], modelPath: string, run: Run): void {
  if (isStream(modelPath)) return;
  const [from, to] = [sources.find((path) => evidenceFor(path, run)), evidencePathFor(modelPath)];
  if (from === undefined) {
    sources.filter((path) => existsSync(path)).forEach(noteUnused);
    return removeEvidenceOf(modelPath);
  }
  explained(`Cannot write ${to}`, () => linkWhole(from, to));
  explained(`Cannot write ${addedPathFor(to)}`, () => passAddedKeys(from, to));
  note(`Its sentences are in ${to}. The model itself holds none.`);
}

/** Holds sentences back until their tuple file is written. A command that fails or is stopped leaves none behind. */
export class EvidenceDrafts {
  readonly #folders = new Map<string, string>();

  constructor() {
    beforeEnd(() => this.#folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  }

  pathFor(tuplesPath: string): string {
    const folder = this.#folders.get(tuplesPath) ?? mkdtempSync(`${evidencePathFor(tuplesPath)}.tmp-`);
    this.#folders.set(tuplesPath, folder);
    return join(folder, 'evidence');
  }

  putBeside(tuplesPath: string): void {
    const to = evidencePathFor(tuplesPath);
    explained(`Cannot write ${to}`, () => renameSoon(this.pathFor(tuplesPath), to));
  }
}
