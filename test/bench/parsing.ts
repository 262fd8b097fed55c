import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { installedParsers } from '../../core/parsing/environments.ts';
import { workFile } from './inputs.ts';
import { printTable, verbscope, whole } from './measure.ts';

const RACE_WORDS = 500_000;
const MEMORY_WORDS = [200_000, 2_000_000];

/** The same model with all its components, as spaCy's manual runs it. It writes nothing. */
const PLAIN_PIPE = `
import pathlib, sys, spacy
paragraphs = (p for f in sorted(pathlib.Path(sys.argv[1]).iterdir()) for p in f.read_text("utf8").split("\\n\\n"))
for doc in spacy.load("en_core_web_sm").pipe(paragraphs): pass`;

/** `parse` against one plain spaCy process, and its memory against the size of the text. */
export async function parsing() {
  const home = process.env.VERBSCOPE_TEST_PARSER ?? '';
  const python = installedParsers(home).find(({ language }) => language === 'en')?.python;
  if (!python) throw new Error('Set VERBSCOPE_TEST_PARSER to a library that has the English parser.');
  const parse = (folder) => verbscope('parse', folder, '--python', python, '-o', `${folder}.conllu.gz`);
  const rows: string[][] = [];

  async function add(name, words, call) {
    const { seconds, megabytes } = await measureAll(call(textsOf(words)));
    rows.push([name, whole(words), seconds.toFixed(1), whole(words / seconds), whole(megabytes)]);
  }

  await add('`nlp.pipe`', RACE_WORDS, (folder) => [python, '-c', PLAIN_PIPE, folder]);
  for (const words of [RACE_WORDS, ...MEMORY_WORDS]) await add('`verbscope parse`', words, parse);
  printTable(['Program', 'Tokens', 'Seconds', 'Tokens a second', 'Peak memory, MB'], rows);
}

/** A folder with the first so many tokens of the State of the Union addresses, five sentences to a paragraph. */
function textsOf(words) {
  const source = join(process.env.VERBSCOPE_TEST_DATA ?? '', 'large', 'speech.conllu.gz');
  const folder = workFile(`texts-${words}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  let left = words;
  for (const [number, document] of gunzipSync(readFileSync(source))
    .toString()
    .split('# newdoc')
    .slice(1)
    .entries()) {
    let text = '';
    for (const [at, sentence] of document.trim().split('\n\n').entries()) {
      if (left <= 0) break;
      const tokens = sentence.match(/^\d.*/gm)!;
      left -= tokens.length;
      text += tokens
        .map((line) => line.split('\t')[1] + (line.includes('SpaceAfter=No') ? '' : ' '))
        .join('');
      if (at % 5 === 4) text = `${text.trimEnd()}\n\n`;
    }
    if (text) writeFileSync(join(folder, `${number}.txt`), text.trim());
  }
  return folder;
}

/** Wall time, and the highest sum of resident memory over a process and its children. Linux only. */
async function measureAll([program, ...args]: string[]) {
  const since = performance.now();
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  let megabytes = 0;
  const sampling = setInterval(() => {
    try {
      const children =
        readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').match(/\d+/g) ?? [];
      const pages = [child.pid, ...children].map((pid) =>
        Number(readFileSync(`/proc/${pid}/statm`, 'utf8').split(' ')[1]),
      );
      megabytes = Math.max(megabytes, (4096 * pages.reduce((sum, each) => sum + each)) / 1e6);
    } catch {
      // A process has just ended.
    }
  }, 100);
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  if (code !== 0) throw new Error(`${program} failed.`);
  return { seconds: (performance.now() - since) / 1000, megabytes };
}
