import { expect, test } from 'vitest';
import { startOfExcerpt } from '../../../../renderer/views/words/reading-parts.ts';

function excerpt(text, verb, letters) {
  const start = text.indexOf(verb);
  return text.slice(startOfExcerpt({ text, node: { start, end: start + verb.length } }, letters));
}

test('an example loses its beginning only where its verb would be cut off', () => {
  const text = 'Long after the others had gone home, she fired twice.';
  expect(excerpt(text, 'fired', 46)).toBe(text);
  expect(excerpt(text, 'fired', 24)).toBe('home, she fired twice.');
  expect(excerpt('一二三四五六七八九十撃つ', '撃つ', 6)).toBe('八九十撃つ');
});
