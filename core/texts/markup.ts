import { limitOf } from '../base/limits.ts';
import { UserError } from '../base/user-error.ts';
import { textLibraries } from './load-libraries.ts';

const tags = (list: string) => new Set(list.split(/\s+/));

/** Of HTML, TEI and OpenDocument, by their names without a prefix. */
const BLOCKS =
  tags(`ab address article blockquote body caption cell dd div dt figcaption h h1 h2 h3 h4 h5 h6 head hr
  item lg li main p pre section sp td text th tr u`);
const LINE_BREAKS = tags('br lb l line-break');
const SPACES = tags('s tab cb pb');
/** What is not the running text: code, menus, notes, page furniture and the editor's apparatus. */
const ASIDE =
  tags(`annotation aside button del figdesc footer fw math nav noscript note rdg rt script select speaker style
  svg teiheader template tracked-changes`);
/** Within TEI's `choice`, the other reading is the normal one. */
const AS_PRINTED = tags('sic orig abbr');
const HEADER_FIELDS = tags('title author date');
const MOST_OPEN = 1000;

/** The running text of HTML or XML, with an empty line between blocks, and what a TEI header says of it. */
export function markupText(markup: string, name: string): { text: string; metadata: [string, string][] } {
  const start = markup.slice(0, 20_000);
  const isHtml = /<(!DOCTYPE )?html/i.test(start) || !/^\s*<\?xml|<TEI/i.test(start);
  const pieces: string[] = [];
  const header = new Map<string, string>();
  const open: { tag: string; isAside: boolean; isText: boolean }[] = [];
  let field: string | null = null;
  let isWithinWord = false;
  const within = (tag: string) => open.some((each) => each.tag === tag);

  function isAside(tag: string, attributes: Record<string, string>): boolean {
    if (ASIDE.has(tag) || (AS_PRINTED.has(tag) && open.at(-1)?.tag === 'choice')) return true;
    const isNoteMark = /^#(foot|end)note|^#cite_note/.test(attributes.href ?? '');
    return isHtml && (tag === 'head' || tag === 'title' || 'hidden' in attributes || isNoteMark);
  }

  const parser = new (textLibraries().Parser)(
    {
      onopentag(written, attributes) {
        const tag = written.toLowerCase().replace(/^.*:/, '');
        const above = open.at(-1);
        if (open.length >= MOST_OPEN)
          throw new UserError(`${name} nests deeper than ${limitOf(MOST_OPEN, 'levels')}.`);
        open.push({
          tag,
          isAside: Boolean(above?.isAside) || isAside(tag, attributes),
          isText: isHtml || Boolean(above?.isText) || /^(text|body|p|s)$/.test(tag),
        });
        // The date of the source, and not that of its edition.
        if (
          HEADER_FIELDS.has(tag) &&
          !header.has(tag) &&
          within(tag === 'date' ? 'sourcedesc' : 'titlestmt')
        ) {
          field = attributes.when ? null : tag;
          header.set(tag, attributes.when ?? '');
        }
        if (open.at(-1)!.isAside) return;
        if (attributes.break === 'no') {
          pieces.push((pieces.pop() ?? '').replace(/[-¬]?\s*$/, ''));
          isWithinWord = true;
        } else if (isBlock(tag)) pieces.push('\n\n');
        else if (LINE_BREAKS.has(tag)) pieces.push('\n');
        else if (SPACES.has(tag) && !isHtml) pieces.push(' ');
      },
      ontext(text) {
        if (field) header.set(field, header.get(field) + text);
        const { isAside, isText } = open.at(-1) ?? { isAside: false, isText: isHtml };
        if (isAside || !isText) return;
        const spaced = within('pre') ? text : text.replace(/\s+/g, ' ');
        pieces.push(isWithinWord ? spaced.trimStart() : spaced);
        isWithinWord &&= spaced === ' ';
      },
      onclosetag() {
        const closed = open.pop();
        if (closed?.tag === field) field = null;
        if (closed && !closed.isAside && isBlock(closed.tag)) pieces.push('\n\n');
      },
    },
    // It expands no entity that a file defines, and reads no DTD.
    { xmlMode: !isHtml, recognizeSelfClosing: true },
  );
  const isBlock = (tag: string) => BLOCKS.has(tag) && !(isHtml && tag === 'u');
  parser.end(markup);
  return { text: pieces.join(''), metadata: [...header] };
}
