import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { renderManual } from '../../build/steps/manual.ts';
import { menuTemplate } from '../../electron/menu.ts';
import { ROOT } from '../e2e/support/programs.ts';

vi.mock('electron', () => ({}));

function menuFor(onMac) {
  const sent = [];
  const memory = { state: { recentFiles: [], theme: 'dark' } };
  const menus = menuTemplate(memory, { send: (command) => sent.push(command) }, onMac);
  const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.submenu ?? [])]);
  return { menus, items: flatten(menus), sent };
}

test('a Mac has About and Quit in the app’s own menu; other systems have them under Help and File', () => {
  const [mac, other] = [menuFor(true), menuFor(false)];
  const names = ({ menus }) => menus.map(({ label, role }) => label ?? role).join(' ');
  expect(names(mac)).toBe('appMenu &File &Edit &View &Go windowMenu help');
  expect(names(other)).toBe('&File &Edit &View &Go &Help');
  const extras = ({ items }) => items.filter(({ role, label }) => role === 'quit' || /About/.test(label));
  expect([extras(mac).length, extras(other).length]).toEqual([0, 2]);
  expect(other.items.filter(({ checked }) => checked)).toMatchObject([{ label: 'Dark' }]);
});

test.each([true, false])('the manual lists every shortcut, and has what Help leads to (Mac: %s)', (onMac) => {
  const { menus, items, sent } = menuFor(onMac);
  const listed = readFileSync('docs/desktop.md', 'utf8');
  const written = (keys) =>
    keys.replace('CmdOrCtrl', 'Ctrl').replace('Cmd+', '⌘').replace('Left', '←').replace('Right', '→');
  const shortcuts = items.flatMap(({ accelerator }) => (accelerator ? written(accelerator) : []));
  expect(shortcuts.filter((keys) => !listed.includes(keys))).toEqual([]);

  for (const { click } of menus.at(-1).submenu.slice(1, 4)) click();
  const { pages } = renderManual(ROOT);
  const places = pages.flatMap(({ name, sections }) => [name, ...sections.map(({ place }) => place)]);
  expect(sent.map(({ place }) => place).filter((place) => !places.includes(place))).toEqual([]);
});
