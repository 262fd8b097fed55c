import { availableParallelism, totalmem } from 'node:os';
import type { Passage, PassageStore } from '../texts/passages.ts';
import { isParagraph } from '../texts/text-part.ts';
import { ParsedPassages } from './parsed-passages.ts';
import { type Parser, type ParserModel, ParserProcess, parserScript } from './parser-process.ts';

/** spaCy keeps every word that it has met. A new process, after some five minutes of work, has forgotten them. */
const CHARACTERS_FOR_EACH_PROCESS = 20_000_000;
const BYTES_FOR_EACH_PROCESS = 1e9;

export interface PoolOptions {
  /** Where parsed passages are kept. */
  folder: string;
  processes?: number;
  signal?: AbortSignal;
  onStart?: (pid: number) => void;
  onParsed?: (share: number, secondsLeft: number | null) => void;
}

export function defaultProcesses(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_FOR_EACH_PROCESS) - 1));
}

/** Parses the passages that `folder` lacks. Each is parsed by itself, so no result depends on who parsed it, or when. */
export async function parsePassages(
  passages: Passage[],
  store: PassageStore,
  parser: Parser,
  { folder, processes = defaultProcesses(), signal, onStart, onParsed }: PoolOptions,
): Promise<{ model: ParserModel; parsed: ParsedPassages; reusedShare: number }> {
  const running = new Set<ParserProcess>();
  const paragraphsOf = (passage: Passage) => store.partsOf(passage).filter(isParagraph);
  const sizeOf = (some: Passage[]) => some.reduce((sum, { characters }) => sum + characters, 0);
  let isOver = false;

  async function start() {
    const python = new ParserProcess(parser, signal);
    running.add(python);
    if (python.pid) onStart?.(python.pid);
    return { python, model: await python.loaded() };
  }

  try {
    const started = await Promise.all(Array.from({ length: Math.min(processes, passages.length) }, start));
    const { model } = started[0];
    const parsed = new ParsedPassages(folder, [model.name, model.version, parserScript()].join('\n'));
    const queue = passages.filter((passage) => !parsed.has(paragraphsOf(passage))).reverse();
    const [total, missing, since] = [sizeOf(passages), sizeOf(queue), performance.now()];
    let left = missing;
    onParsed?.(1 - left / total, null);

    async function work(python: ParserProcess): Promise<void> {
      let characters = 0;
      for (let passage = queue.pop(); passage && !isOver; passage = queue.pop()) {
        if ((characters += passage.characters) > CHARACTERS_FOR_EACH_PROCESS) {
          await python.end();
          running.delete(python);
          if (isOver) return;
          [python, characters] = [(await start()).python, 0];
        }
        const paragraphs = paragraphsOf(passage);
        parsed.add(paragraphs, await python.parse(paragraphs));
        left -= passage.characters;
        const seconds = (performance.now() - since) / 1000;
        // Until every process has answered, the pace seems slower than it is.
        onParsed?.(1 - left / total, seconds < 3 ? null : (seconds * left) / (missing - left));
      }
    }

    await Promise.all(started.map(({ python }) => work(python)));
    return { model, parsed, reusedShare: 1 - missing / total };
  } finally {
    isOver = true;
    await Promise.all(Array.from(running, (python) => python.end()));
  }
}
