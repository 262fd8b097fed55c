import { expect, test } from 'vitest';
import { workplace } from '../support/command-line.ts';
import { outsideData } from '../support/needs.ts';
import { runProgram, typeset } from '../support/outside-programs.ts';
import { inChromium, inElectron } from './support/hosts.ts';
import { button, field } from './support/steps.ts';

const MOST_KEYS = 120;

const mouse = () => ({
  press: (control) => control.click(),
  choose: (select, label) => select.selectOption({ label }),
});

/** It presses Tab, or an arrow key inside a group, until the focus is on the control. */
function keyboard(page) {
  function nextKey(control) {
    const focus = document.activeElement;
    if (focus === control) return null;
    const group = control.closest('[role=tablist], [role=radiogroup], [role=menu]');
    if (group?.contains(focus)) return group.matches('[role=menu]') ? 'ArrowDown' : 'ArrowRight';
    return focus.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
  }
  async function reach(control) {
    for (let keys = 0, key; (key = await control.evaluate(nextKey)); keys++) {
      expect(keys, `the keyboard reaches ${control}`).toBeLessThan(MOST_KEYS);
      await page.keyboard.press(key);
      // Inside a group, the focus moves only on the next timer.
      await page.evaluate(() => new Promise((resolve) => window.setTimeout(resolve)));
    }
  }
  return {
    press: (control) => reach(control).then(() => page.keyboard.press('Space')),
    choose: (select, label) => reach(select).then(() => page.keyboard.type(label.split(' ')[0])),
  };
}

test.for([
  ['mouse', mouse, inElectron],
  ['keyboard alone', keyboard, inChromium],
])(
  'by %s: find alternations, score classes, and export a figure, a table and the methods',
  async ([, hand, launch], context) => {
    const { path, read, succeed } = workplace();
    succeed('extract -o web.tuples', outsideData(context, 'corpora/en-ewt-train.conllu.gz'));
    succeed('train web.tuples --clusters 12 --frames 5 --iterations 12 --threads 1 -o web.verbscope');
    const levin = outsideData(context, 'classes/levin-1993.tsv');
    const { page, problems, saveTo } = await launch(context, {
      home: path('home'),
      file: path('web.verbscope'),
    });
    const { press, choose } = hand(page);
    async function save(menu, item, name) {
      await press(page.getByRole('button', { name: menu }).first());
      await saveTo(path(name), () => press(page.getByRole('menuitem', { name: item })));
      await page.getByRole('menu').waitFor({ state: 'detached' });
      return String(read(name));
    }

    await page.getByRole('treegrid').waitFor();
    await press(page.getByRole('tab', { name: 'Compare' }));
    await press(page.getByRole('radio', { name: 'Alternations' }));
    const verb = await page.getByRole('listbox', { name: 'Verbs' }).locator('strong').first().innerText();
    expect(await save('Export difference', 'Figure as SVG', 'figure.svg')).toContain(verb);
    expect(String(runProgram(context, 'rsvg-convert', ['--format', 'pdf', path('figure.svg')]))).toMatch(
      /^%PDF/,
    );
    expect(typeset(context, await save('Export alternations', 'Table as LaTeX', 'verbs.tex'))).toContain(
      verb,
    );

    await press(page.getByRole('tab', { name: 'Evaluate' }));
    await press(page.getByRole('radio', { name: 'Classes' }));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      press(button(page, 'Add a class list…')),
    ]);
    await chooser.setFiles(levin);
    const scores = page.getByRole('table', { name: 'F1 beside the baselines' });
    const [f1] = (await scores.getByRole('row', { name: /^Model/ }).innerText()).match(/\.\d{3}/);
    expect(typeset(context, await save(/^Export .* F1$/, 'Table as LaTeX', 'classes.tex'))).toContain(
      `0${f1}`,
    );

    await press(button(page, 'Export…'));
    await choose(field(page, 'Format'), 'Methods paragraph (.txt)');
    await saveTo(path('methods.txt'), () => press(button(page, 'Export')));
    expect(String(read('methods.txt'))).toMatch(
      /12 soft verb clusters.*web\.tuples; SHA-256.*except --frames 5\./,
    );
    expect(problems).toEqual([]);
  },
);
