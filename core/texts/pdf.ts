import { UserError } from '../base/user-error.ts';
import { textLibraries } from './load-libraries.ts';

interface Line {
  text: string;
  /** Of its baseline, from the foot of the page. */
  y: number;
  size: number;
}

/** A PDF's text layer, line by line, with an empty line between paragraphs and without running heads. */
export async function pdfText(bytes: Uint8Array, name: string): Promise<string> {
  const pages = await pagesOf(bytes, name);
  if (pages.every((page) => page.length === 0))
    throw new UserError(
      `${name} has no text layer. It may be a scan: run text recognition (OCR) on it first.`,
    );
  const lines = withoutFurniture(pages).flat();
  const steps = lines.map((line, at) => (at > 0 ? lines[at - 1].y - line.y : 0));
  const downwards = steps.filter((step) => step > 0).sort((a, b) => a - b);
  const usualStep = downwards.at(downwards.length / 2) ?? 0;
  // A step upwards leads to the next column or page, where the sentence goes on.
  const isApart = (at: number) =>
    steps[at] > 1.4 * usualStep || Math.abs(lines[at].size - lines[at - 1].size) > 1;
  return lines.map(({ text }, at) => (at > 0 && isApart(at) ? `\n${text}` : text)).join('\n');
}

async function pagesOf(bytes: Uint8Array, name: string): Promise<Line[][]> {
  const pdf = await textLibraries()
    .getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
    .catch((cause: Error) => {
      if (cause.name !== 'PasswordException') throw cause;
      throw new UserError(`${name} is locked with a password.`, { cause });
    });
  try {
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const lines: Line[] = [{ text: '', y: 0, size: 0 }];
      for (const item of (await page.getTextContent()).items) {
        if (!('str' in item)) continue;
        const line = lines.at(-1)!;
        line.text += item.str;
        if (item.height > line.size) [line.size, line.y] = [item.height, item.transform[5] as number];
        if (item.hasEOL) lines.push({ text: '', y: 0, size: 0 });
      }
      pages.push(lines.filter(({ text }) => text.trim() !== ''));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** A page's highest or lowest line is furniture if it is a number, or stands so on other pages but for its numbers. */
function withoutFurniture(pages: Line[][]): Line[][] {
  const shape = ({ text, y }: Line) => `${Math.round(y)} ${text.replace(/[\d\s]+/g, '')}`;
  const edges = pages.map((page) => {
    const sorted = [...page].sort((a, b) => a.y - b.y);
    return new Set([...sorted.slice(0, 1), ...sorted.slice(-1)]);
  });
  const uses = new Map<string, number>();
  for (const line of edges.flatMap((lines) => [...lines]))
    uses.set(shape(line), (uses.get(shape(line)) ?? 0) + 1);
  const recurs = (line: Line) => uses.get(shape(line))! > 1 || /^[\d\s–-]+$/.test(line.text);
  return pages.map((page, at) =>
    page.filter((line) => !(edges[at].has(line) && page.length > 1 && recurs(line))),
  );
}
