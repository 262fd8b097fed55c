import { expect, test } from 'vitest';
import { placeWithin, withoutCreep } from '../../electron/placement.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const SCREEN = box(0, 25, 1920, 1055);

test.each([
  ['the first is centred', SCREEN, undefined, box(280, 123, 1360, 860)],
  ['the first fits a small screen', box(0, 0, 1280, 680), undefined, box(0, 0, 1280, 680)],
  ['one that fits stays', SCREEN, box(100, 50, 1000, 700), box(100, 50, 1000, 700)],
  [
    'one on a screen to the left stays',
    box(-1920, 0, 1920, 1080),
    box(-1500, 9, 1000, 700),
    box(-1500, 9, 1000, 700),
  ],
  ['one from a screen that has gone comes in', SCREEN, box(3000, -500, 1000, 700), box(920, 25, 1000, 700)],
  ['one from a larger screen shrinks', SCREEN, box(10, 40, 3000, 2000), SCREEN],
  [
    'on a tiny screen the title bar stays in reach',
    box(0, 25, 800, 500),
    box(90, 90, 10, 10),
    box(0, 25, 960, 600),
  ],
])('of windows, %s', (_, area, saved, expected) => {
  expect(placeWithin(area, saved)).toEqual(expected);
});

test('a title bar’s shift is no move, but a real one is', () => {
  const placed = box(100, 100, 1000, 700);
  expect(withoutCreep(box(101, 120, 1100, 700), placed)).toEqual(box(100, 100, 1100, 700));
  expect(withoutCreep(box(90, 120, 1000, 700), placed)).toEqual(box(90, 120, 1000, 700));
});
