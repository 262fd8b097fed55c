import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { need } from './needs.ts';
import { scratchFolder } from './scratch.ts';

const PACKAGES = {
  pdflatex: 'texlive-latex-recommended and lmodern',
  pdftotext: 'poppler-utils',
  dot: 'graphviz',
  'rsvg-convert': 'librsvg2-bin',
};

/** Runs a program that must succeed, and returns its output. Skips the test where it is missing. */
export function runProgram(context, name, args, options = {}) {
  const { error, status, stdout, stderr } = spawnSync(name, args, { maxBuffer: 1e8, ...options });
  need(context, error?.code !== 'ENOENT', `Install ${name} (on Debian: ${PACKAGES[name]}).`);
  expect(status, `${String(stdout).slice(-1500)}${String(stderr)}`).toBe(0);
  return stdout;
}

/** The text of the PDF that one pass of pdflatex makes, on A4 and with no overfull line or page. */
export function typeset(context, latex) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'paper.tex'), latex);
  runProgram(context, 'pdflatex', ['-halt-on-error', '-interaction=nonstopmode', 'paper.tex'], { cwd });
  const log = readFileSync(join(cwd, 'paper.log'), 'latin1');
  expect(log.match(/(Float too large|Overfull|Table widths have changed).*\n.*/g)).toBeNull();
  expect(log).toMatch(/paperwidth=597\.5\d*pt\n.*paperheight=845\.0/);
  return String(runProgram(context, 'pdftotext', ['-layout', 'paper.pdf', '-'], { cwd }));
}

/** As `typeset`, for the bodies of many documents in one run. */
export function typesetAll(context, documents) {
  const parts = documents.map((latex) => latex.split(/\\(?:begin|end)\{document\}/));
  const letters = new Set(documents.flatMap((latex) => latex.match(/\\DeclareUnicodeCharacter.*/g) ?? []));
  const bodies = parts.map(([, body]) => `{${body}}`).join('\\clearpage');
  return typeset(
    context,
    [parts[0][0], ...letters, '\\begin{document}', bodies, '\\end{document}'].join('\n'),
  );
}
