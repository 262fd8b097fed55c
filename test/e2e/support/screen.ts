// Holds what a screen says against what a file says: the same words, and numbers that round to those shown.

const NUMBER = /(?:[<>] ?×?)?(?:(?<![\w.])-)?(?:\d[\d,]*\d|\d|(?=\.\d))(?:\.\d+)?(?:e[-+]?\d+)?%?/g;

const plain = (text) => text.toLowerCase().replaceAll('−', '-').replaceAll('_', ' ');
const wordsOf = (text) =>
  plain(text)
    .replace(NUMBER, ' ')
    .match(/\p{L}{2,}/gu) ?? [];
const numbersOf = (text) => plain(text).match(NUMBER) ?? [];
const valueOf = (number) => Number(number.replace(/[<>×,% ]/g, ''));

/** A share may be in per cent on one side only. A printed number has been rounded once already. */
function roundsTo(shown, saved) {
  const [, places = '', power = 0] = shown.match(/^[^.e]*(?:\.(\d+))?(?:e([-+]?\d+))?/);
  const slack = 0.551 * 10 ** (Number(power) - places.length);
  const value = valueOf(saved) * (shown.endsWith('%') && !saved.endsWith('%') ? 100 : 1);
  if (shown === saved) return true;
  if (shown.startsWith('<')) return value <= valueOf(shown);
  if (shown.startsWith('>')) return value >= valueOf(shown);
  return [value, valueOf(saved)].some((each) => Math.abs(each - valueOf(shown)) <= slack);
}

/** The words and numbers of `shown` that `saved` lacks. */
export function lacking(shown, saved) {
  const [words, numbers] = [new Set(wordsOf(saved)), numbersOf(saved)];
  return [
    ...wordsOf(shown).filter((word) => !words.has(word)),
    ...numbersOf(shown).filter((number) => !numbers.some((other) => roundsTo(number, other))),
  ];
}

/** Each element's text, with a space wherever an element begins or ends, and whether it draws anything. */
export function readScreen(locator) {
  return locator.evaluateAll((elements) =>
    elements.map((element) => {
      const textOf = (node) => {
        if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent;
        return node.matches('title, [role=tooltip]') ? '' : ` ${[...node.childNodes].map(textOf).join('')} `;
      };
      // A plot's points say their figures to the pointer and to a screen reader.
      const ofPoint = element.matches('title')
        ? element.textContent
        : element.matches('svg [role=button]') && element.ariaLabel;
      const text = element.value || ofPoint || textOf(element);
      const marks = 'svg:not(.lucide), span[style*=width]';
      return { text, isDrawn: element instanceof SVGElement || element.querySelector(marks) !== null };
    }),
  );
}

export const textOfSvg = (svg) =>
  svg
    .replace(/<title>.*?<\/title>|<[^>]*>/g, ' ')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');

export const textOfLatex = (latex) =>
  latex
    .split('\\begin{document}')[1]
    .replace(/\\begin\{.*|\\phantom\{\$-\$\}|\\allowbreak\{\}/g, (found) =>
      found.startsWith('\\b') ? ' ' : '',
    )
    .replace(/\{\\cdot\}10\^\{(.*?)\}/g, 'e$1')
    .replace(/\\[a-z]+/gi, ' ')
    .replace(/[\\${}]/g, '');

/**
 * The texts of an export menu's files by their formats, but for the PNG, which is painted from the SVG. They are
 * taken as the page hands them to the browser: a hundred downloads would take a minute.
 */
export function filesOf(menu) {
  return menu.evaluate(async (button) => {
    async function until(find) {
      while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const items = () => [...document.querySelectorAll('[role=menuitem]')];
    const files = {};
    let offered = '';
    HTMLAnchorElement.prototype.click = () => {};
    for (const format of ['TSV', 'LaTeX', 'SVG']) {
      if (offered && !offered.includes(format)) continue;
      const saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), '')));
      button.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      await until(() => items().length > 0);
      offered = items()
        .map((item) => item.textContent)
        .join();
      items()
        .find((item) => item.textContent.includes(`as ${format}`))
        .click();
      files[format] = await (await saved).text();
      await until(() => items().length === 0);
    }
    return files;
  });
}
