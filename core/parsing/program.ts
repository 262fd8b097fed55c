// The only module through which the engine starts other programs: docs/security.md.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

const KEPT_CHARACTERS = 4000;

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** When it has gone: null if it succeeded, and otherwise its last words. It never rejects. */
  ended: Promise<Ending | null>;
}

export interface Ending {
  wasStarted: boolean;
  lines: string[];
}

/** No shell reads the arguments. The program is ended when `signal` says so. */
export function startProgram(
  path: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Program {
  const child = spawn(path, args, { env, windowsHide: true });
  const stop = () => void child.kill('SIGKILL');
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  let said = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (said = (said + text).slice(-KEPT_CHARACTERS)));
  // A program that has gone is reported by its end.
  child.stdin.on('error', () => {});
  const ended = new Promise<Ending | null>((resolve) => {
    child.on('error', ({ message }) => resolve({ wasStarted: false, lines: [message] }));
    child.on('close', (code, by) => {
      const lines = said
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean);
      if (by || lines.length === 0)
        lines.push(by ? `It was ended by ${by}, maybe for lack of memory.` : `Its exit code was ${code}.`);
      resolve(code === 0 ? null : { wasStarted: true, lines });
    });
  });
  void ended.then(() => signal?.removeEventListener('abort', stop));
  return { child, ended };
}
