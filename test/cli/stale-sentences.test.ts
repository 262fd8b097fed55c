import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { createEngine } from '../../core/engine/engine.ts';
import { exportRun } from '../../core/formats/export.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { conllu } from '../corpus/support.ts';
import { tabbed, workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';

const TRAIN = '--hierarchy wordnet --clusters 2 --iterations 2 --threads 1';
const sipping = (adjective, consent) =>
  conllu(
    `Girls>girl/NOUN/2/nsubj sip/VERB/0/root ${adjective}/ADJ/4/amod tea/NOUN/2/obj`,
    `consent = ${consent}`,
  );
/** All are as good examples, so the private one, which comes first, is the first to be quoted. */
const TALK = sipping('HUSH', 'no') + sipping('SMOKY', 'yes') + sipping('BITTER', 'yes');
const CONSENTED = 'extract talk.conllu --where consent=yes --no-evidence -o t';

function withTrainedTalk() {
  const place = workplace({
    'talk.conllu': TALK,
    plain: tabbed(['9 sip subj:obj girl tea', '4 eat obj bread']),
  });
  place.succeed('extract talk.conllu -o t');
  place.succeed(`train t ${TRAIN} -o m`);
  function entry(flags = '') {
    const { stderr } = place.succeed(`export m --verb sip --format html -o sip.html${flags}`);
    return { stderr, page: String(place.read('sip.html')) };
  }
  return { ...place, entry };
}

test('an export that quotes sentences says so, and can do without', () => {
  const { entry } = withTrainedTalk();
  const { stderr, page } = entry();
  expect(page).toContain('Girls sip HUSH tea');
  for (const text of [stderr, page]) expect(text).toContain('It quotes 1 sentence of the corpus.');
  expect(Object.values(entry(' --no-evidence')).join()).not.toMatch(/Girls|quotes/);
});

test.each([
  [`train plain ${TRAIN} -o m`, 'm.evidence'],
  ['pac-train -c 2 -i 1 wordnet plain m', 'm.evidence'],
  [CONSENTED, 't.evidence'],
])('"%s" removes %s', (call, stale) => {
  const { succeed, list } = withTrainedTalk();
  expect(succeed(call).stderr).toContain(`Removed ${stale}`);
  expect(list()).not.toContain(stale);
});

test('a stale file that is put back is used by no command, nor by the app', async () => {
  const { succeed, read, write, list, path, entry } = withTrainedTalk();
  const stale = read('t.evidence');
  succeed(CONSENTED);
  write('t.evidence', stale);
  expect(succeed(`train t ${TRAIN} -o m`).stderr).toContain('t.evidence does not hold the sentences');
  expect(list()).not.toContain('m.evidence');

  write('m.evidence', stale);
  expect(entry().page).not.toContain('Girls');
  expect(succeed('compare m m').stderr).toContain('m.evidence does not hold the sentences');

  const engine = createEngine(scratchFolder());
  const { outcome } = await engine.openPath(path('m'));
  const tuple = { verb: 'sip', frame: 'subj:obj', heads: ['girl', 'tea'] };
  expect(await engine.api.listSentences({ run: outcome.run, tuple, offset: 0, limit: 5 })).toBeNull();
});

test('an attached corpus that holds more than was counted is not quoted', () => {
  const { succeed, read, write, path } = withTrainedTalk();
  write('whole', readFileSync(path('t.evidence')));
  succeed(CONSENTED);
  succeed(`train t ${TRAIN} -o m`);
  const options = {
    format: 'tsv',
    score: 'skew',
    verb: 'sip',
    evidence: new Evidence(path('whole')),
  } as const;
  expect(String(exportRun(readRun(read('m'), 'm'), options))).not.toContain('Girls');
});

test('sentences stay with tuples that were pinned by hand, and with a checkpoint that is resumed', () => {
  const { succeed, write, entry } = withTrainedTalk();
  write('t', tabbed(['2 sip subj:obj girl tea 0', '1 sip subj:obj girl tea 1']));
  expect(succeed(`train t ${TRAIN} -o m`).stderr).toContain('Its sentences are in m.evidence');
  write('t', tabbed(['3 sip subj:obj girl tea']));
  succeed(`train t ${TRAIN} --checkpoint-every 1 -o m`);
  succeed('resume m.1 -i 1 -o m');
  expect(entry().page).toContain('Girls sip');
});
