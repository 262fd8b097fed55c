// A small corpus for the Words view, and the steps that its tests share.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { chooseData, clusterRows, showView, train } from './support/steps.ts';

/** Extraction takes only lemmas with a letter for verbs. */
export const ODD_VERBS = ['<script>', '=sum(a1)', 'a50%_&#', '__proto__'];

const CLASSES = [
  [
    ['carry', 'lift', 'pack'],
    ['porter', 'driver'],
    ['suitcase', 'crate', 'backpack', 'basket'],
  ],
  [
    ['carry', 'spread', 'transmit'],
    ['mosquito', 'flea'],
    ['malaria', 'cholera', 'typhus', 'dengue'],
  ],
  [
    ['eat', 'cook', ...ODD_VERBS],
    ['porter', 'waiter'],
    ['soup', 'pasta', 'salad', 'bread'],
  ],
];

function sentence(subject, verb, object, sense) {
  const tokens = [
    ['The', 'the', 'DET', 2, 'det'],
    [subject, subject, 'NOUN', 4, 'nsubj'],
    ['will', 'will', 'AUX', 4, 'aux'],
    [verb, verb, 'VERB', 0, 'root'],
    ['the', 'the', 'DET', 6, 'det'],
    [object, object, 'NOUN', 4, 'obj'],
  ];
  const lines = tokens.map(([form, lemma, tag, head, relation], at) =>
    [at + 1, form, lemma, tag, '_', '_', head, relation, '_', tag === 'VERB' ? `Sense=${sense}` : '_'].join(
      '\t',
    ),
  );
  return `# text = ${tokens.map(([form]) => form).join(' ')}\n${lines.join('\n')}\n\n`;
}

/** Each verb is tagged with the number of its class as its sense. */
export const LEXICON = CLASSES.flatMap(([verbs, subjects, objects], at) =>
  verbs.flatMap((verb) =>
    subjects.flatMap((subject) => objects.map((object) => sentence(subject, verb, object, `s${at}`))),
  ),
).join('');

export const CLASS_LIST = CLASSES.flatMap(([verbs], at) => verbs.map((verb) => `${verb}\tc${at}\n`)).join('');

export const RATINGS = CLASSES.flatMap(([[, verb]], at) =>
  CLASSES.flatMap(([, , objects], other) =>
    objects.map((noun) => `${verb}\tobj\t${noun}\t${at === other ? 9 : 2}\n`),
  ),
).join('');

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const options = (page, list) =>
  page.getByRole('listbox', { name: list, exact: true }).getByRole('option');

/** Imports the corpus and trains on it. "carry" takes luggage from people, and diseases from insects. */
export async function trainLexicon(page, home) {
  const path = join(home, 'lexicon.conllu');
  writeFileSync(path, LEXICON.repeat(6));
  await chooseData(page, path);
  await train(page, { Clusters: 6, Iterations: 30 });
  await page.getByRole('button', { name: /^lexicon.*6 clusters/ }).click();
  await showView(page, 'Clusters');
  await clusterRows(page).first().waitFor();
}

/** By keyboard. */
export async function lookUp(page, text) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await eventually(() => page.getByRole('combobox', { name: 'Search' }).inputValue()).toBe('');
}
