import { expect, test } from 'vitest';
import { Deaths } from '../../electron/deaths.ts';

function verdicts(minutes) {
  const deaths = new Deaths();
  return minutes.map((minute) => deaths.isOneTooMany(Date.UTC(2020, 0, 1, 0, minute)));
}

test('the fourth death in quick succession is one too many, and a sound life begins the count again', () => {
  expect(verdicts([0, 1, 2, 3])).toEqual([false, false, false, true]);
  expect(verdicts([0, 1, 2, 5, 6, 7])).not.toContain(true);
});
