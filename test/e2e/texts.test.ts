import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { realParser } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { docx, pdf, xlsx } from '../texts/documents.ts';
import { folderOf } from '../texts/support.ts';
import { inChromium, inElectron } from './support/hosts.ts';
import { button, clusterRows, drop, dropPaths, field, queue, showView, train } from './support/steps.ts';

const eventually = (locator) => expect.poll(() => locator.innerText(), { timeout: 90_000 });
const dataOf = (page) => page.getByRole('region', { name: 'Training data' });

function libraryWithParser(context) {
  const home = scratchFolder();
  symlinkSync(join(realParser(context).home, 'parser'), join(home, 'parser'));
  return home;
}

test('a dropped folder of mixed texts is parsed and trained, and leads back to a sentence in its file', async (context) => {
  const app = await inElectron(context, { home: libraryWithParser(context), env: { VERBSCOPE_PYTHON: '' } });
  const { page } = app;
  const folder = folderOf(
    {
      'tales/goats.txt': 'The goats don’t eat the old\nhay. The children eat bread.\n',
      'tales/driver.docx': docx('The farmer doesn’t drive the lorry.'),
      'news/report.pdf': pdf(['The minister drives a car to the office.']),
      'news/page.html': '<html><p>The workers eat soup.</p></html>',
      'news/survey.xlsx': xlsx([
        ['who', 'text'],
        ['Ann', 'My sister drives a bus.'],
      ]),
      'news/broken.pdf': '%PDF-1.4',
    },
    join(scratchFolder(), 'farm'),
  );
  await button(page, 'Train a model').waitFor();
  await dropPaths(page, [folder]);
  await eventually(dataOf(page)).toMatch(
    /6 sentences read[^]*5 files parsed[^]*1 file passed over\s+news\/broken.pdf/,
  );
  const saved = join(scratchFolder(), 'farm.conllu.gz');
  await app.saveTo(saved, () => button(page, 'Save as CoNLL-U').click());
  expect(gunzipSync(readFileSync(saved)).toString()).toContain('# meta::who = Ann\n');

  await train(page, { Clusters: 1, Iterations: 3 });
  await button(queue(page), 'Open').click();
  await clusterRows(page).first().click();
  if ((await button(page, 'Concordance').getAttribute('aria-expanded')) !== 'true')
    await button(page, 'Concordance').click();
  await page
    .getByRole('listbox', { name: 'Tuples' })
    .getByRole('option')
    .filter({ hasText: 'lorry' })
    .click();
  const sentences = page.getByRole('region', { name: 'Concordance', exact: true });
  await sentences.getByRole('listbox').getByRole('option').filter({ hasText: 'doesn’t' }).first().click();
  await eventually(sentences).toContain('The farmer doesn’t drive the lorry.');
  await eventually(sentences).toContain('tales/driver.docx');
  expect(app.problems).toEqual([]);
});

test('the app asks before it installs, and takes the user’s own Python', async (context) => {
  const { python } = realParser(context);
  const app = await inElectron(context, { home: scratchFolder(), env: { VERBSCOPE_PYTHON: '' } });
  const { page } = app;
  await button(page, 'Train a model').waitFor();
  await drop(
    page,
    'goats.txt',
    Buffer.from('The goats eat the hay in the barn, and the farmer sells their milk.\n'),
  );
  await eventually(dataOf(page)).toMatch(
    /Install the parser for English\?[^]*MIT licence[^]*Download \d+ MB/,
  );
  await app.inMain(
    ({ dialog }, path) => void (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
    python,
  );
  await button(page, 'Use my own Python…').click();
  await eventually(dataOf(page)).toContain('1 file parsed');
  expect(app.problems).toEqual([]);
});

test('a vertical file’s columns can be changed, and one without a parse is parsed after an install', async (context) => {
  const { python } = realParser(context);
  // A stand-in, which has no network the first time.
  const bin = folderOf({
    micromamba: `#!/bin/sh\n[ $1 = create ] || exit 0\n[ -e "$0.tried" ] || { touch "$0.tried"; echo "Download error" >&2; exit 1; }
      mkdir -p "$4/bin"; printf '#!/bin/sh\\nexec ${python} "$@"' > "$4/bin/python"; chmod +x "$4/bin/python"\n`,
  });
  chmodSync(join(bin, 'micromamba'), 0o755);
  const env = { PATH: `${bin}:${process.env.PATH}`, VERBSCOPE_PYTHON: '' };
  const { page, problems } = await inChromium(context, { home: scratchFolder(), env });
  const vertical = (words) =>
    Buffer.from(`<s>\n${words.replaceAll('; ', '\n').replaceAll(' ', '\t')}\n</s>\n`);
  await showView(page, 'Train');
  await drop(page, 'a.vrt', vertical('goat Goats NOUN 2 nsubj; graze grazed VERB 0 root'));
  await eventually(dataOf(page)).toMatch(/Column 1\s+form\s+Column 2\s+lemma/);
  await button(page, 'Columns…').click();
  await field(page, 'Column 1').selectOption('lemma');
  await field(page, 'Column 2').selectOption('form');
  await button(page, 'Read again').click();
  await eventually(dataOf(page)).toMatch(/Column 1\s+lemma\s+Column 2\s+form/);

  await drop(page, 'b.vrt', vertical('The DT; goats NNS; eat VBP; the DT; hay NN; in IN; the DT; barn NN'));
  await button(page, 'Parse its words').click();
  const install = page.getByRole('button', { name: /Download \d+ MB and install/ });
  await install.click();
  await eventually(dataOf(page)).toContain('Connect to the internet');
  await install.click();
  await eventually(dataOf(page)).toMatch(/1 sentence read[^]*1 file parsed/);
  expect(problems).toEqual([]);
});
