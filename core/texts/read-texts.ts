import { setImmediate } from 'node:timers/promises';
import { excerpt, type PassedOver } from '../base/text-report.ts';
import { remedyOf, UserError } from '../base/user-error.ts';
import { addVote, type Votes, winnerOf } from './language.ts';
import { inPassages, type Passage, type PassageStore } from './passages.ts';
import { readText } from './read-text.ts';
import type { TextFile } from './text-files.ts';

export interface Text {
  name: string;
  passages: Passage[];
  characters: number;
  /** As told from its words. */
  language: string | undefined;
  notes: string[];
}

export interface TextOptions {
  /** For the files that are not in UTF-8, and do not say what they are in. */
  encoding?: string;
  signal?: AbortSignal;
  /** Gets the share of the files that were read, 0 to 1. */
  onRead?: (share: number) => void;
}

/** Reads each file whole or not at all. One that fails is named, and the rest go on. */
export async function readTexts(files: TextFile[], store: PassageStore, options: TextOptions = {}) {
  const texts: Text[] = [];
  const passedOver: PassedOver[] = [];
  let needsEncoding = false;
  for (const [at, file] of files.entries()) {
    try {
      const text = await readOne(file, store, options.signal).catch((error: unknown) => {
        if (remedyOf(error) !== 'encoding' || !options.encoding) throw error;
        return readOne(file, store, options.signal, options.encoding);
      });
      if (text.characters > 0) texts.push(text);
      else passedOver.push({ name: excerpt(file.name), reason: 'it holds no text' });
    } catch (error) {
      options.signal?.throwIfAborted();
      // A full disk is not this file's fault.
      if ((error as NodeJS.ErrnoException).syscall === 'write') throw error;
      needsEncoding ||= remedyOf(error) === 'encoding';
      passedOver.push({ name: excerpt(file.name), reason: reasonOf(error as Error, file.name) });
    }
    options.onRead?.((at + 1) / files.length);
  }
  return { texts, passedOver, needsEncoding };
}

async function readOne(
  file: TextFile,
  store: PassageStore,
  signal?: AbortSignal,
  encoding?: string,
): Promise<Text> {
  const [passages, notes, votes]: [Passage[], string[], Votes] = [[], [], new Map()];
  for await (const parts of inPassages(readText(file, encoding, (note) => notes.push(note)))) {
    passages.push(store.add(parts));
    addVote(votes, parts);
    // A signal is heard only between turns of the event loop.
    await setImmediate(undefined, { signal });
  }
  const characters = passages.reduce((sum, passage) => sum + passage.characters, 0);
  return { name: file.name, passages, characters, language: winnerOf(votes), notes };
}

function reasonOf(error: Error, name: string): string {
  if (!(error instanceof UserError)) return `it is damaged, and cannot be read (${excerpt(error.message)})`;
  const said = error.message.replace(/\.$/, '');
  if (!said.startsWith(name)) return said;
  return said[name.length] === ',' ? `in${said.slice(name.length + 1)}` : `it${said.slice(name.length)}`;
}
