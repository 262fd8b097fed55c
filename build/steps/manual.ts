import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { Marked, Parser, TextRenderer, type Token, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import type { Page, Section } from '../../renderer/help/page.ts';

const MODULE = 'virtual:manual';
const FOR_ENGINEERS = ['architecture', 'releasing'];

export interface Manual {
  pages: Page[];
  /** By their addresses in the pages. */
  pictures: Map<string, Buffer>;
  outsideLinks: Set<string>;
  /** Links and pictures that lead nowhere. */
  faults: string[];
}

/** Offers the window the manual as a module. Main reads the list of its outside links. */
export function manualPlugin(): Plugin {
  return {
    name: MODULE,
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { pages, pictures, outsideLinks, faults } = renderManual('.');
      for (const fault of faults) this.warn(fault);
      for (const [fileName, source] of pictures) this.emitFile({ type: 'asset', fileName, source });
      this.emitFile({ type: 'asset', fileName: 'outside-links.txt', source: [...outsideLinks].join('\n') });
      return `export const pages = ${JSON.stringify(pages)};`;
    },
  };
}

export function renderManual(root: string): Manual {
  const manual: Manual = { pages: [], pictures: new Map(), outsideLinks: new Set(), faults: [] };
  const files = pageFiles(root);
  manual.pages = files.map((file) => renderPage(file, files, manual));
  const sections = manual.pages.flatMap((page) => page.sections);
  for (const { place: from, html } of sections) {
    for (const [, to] of html.matchAll(/data-place="([^"]*#[^"]*)"/g))
      if (!sections.some(({ place }) => place === to))
        manual.faults.push(`${from} links to ${to}, which is no heading.`);
  }
  return manual;
}

const nameOf = (file: string) => basename(file, '.md').toLowerCase();

/** In the order of the README's table. Pages that it lacks come after, and the notices last. */
function pageFiles(root: string): string[] {
  const table = readFileSync(join(root, 'README.md'), 'utf8').split('## Manual').at(-1)!;
  const listed = Array.from(table.matchAll(/\(docs\/([\w-]+\.md)/g), ([, file]) => file);
  const present = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));
  const docs = [...new Set([...listed.filter((file) => present.includes(file)), ...present.sort()])];
  return [
    ...docs
      .filter((file) => !FOR_ENGINEERS.includes(nameOf(file)))
      .map((file) => resolve(root, 'docs', file)),
    resolve(root, 'THIRD-PARTY-NOTICES.md'),
  ];
}

const escape = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const titleOf = ({ tokens }: Tokens.Heading) => new Parser().parseInline(tokens, new TextRenderer());

/** As GitHub makes them, so that a link works there and here. */
function anchorOf(heading: Tokens.Heading): string {
  const kept = titleOf(heading).replace(/[^\p{L}\p{N} _-]/gu, '');
  return kept.toLowerCase().replaceAll(' ', '-');
}

function renderPage(file: string, files: string[], { pictures, outsideLinks, faults }: Manual): Page {
  const name = nameOf(file);
  const places = new Map<Token, string>();

  function find(path: string): string | null {
    const target = path ? resolve(dirname(file), path) : file;
    if (existsSync(target)) return target;
    faults.push(`${name} refers to ${path}, which is no file.`);
    return null;
  }

  const marked = new Marked({
    renderer: {
      html: ({ text }) => escape(text),
      heading(heading) {
        const [tag, id] = [`h${heading.depth}`, places.get(heading) ?? ''];
        return `<${tag} id="${id}">${this.parser.parseInline(heading.tokens)}</${tag}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) {
          const url = new URL(href).href;
          outsideLinks.add(url);
          return `<a href="${escape(url)}" title="${escape(url)}" target="_blank" rel="noreferrer">${text}</a>`;
        }
        if (URL.canParse(href)) return text;
        const [path, anchor] = href.split('#');
        const target = find(path);
        if (!target || !files.includes(target)) return text;
        // Without an anchor of its own, a link leads to the page as the reader last left it.
        return `<a href="#" data-place="${escape(nameOf(target) + (anchor ? `#${anchor}` : ''))}">${text}</a>`;
      },
      image({ href, text }) {
        const target = find(href);
        if (!target) return escape(text);
        const [address, bytes] = [`assets/manual-${href.replace(/[^\w.]/g, '-')}`, readFileSync(target)];
        pictures.set(address, bytes);
        // With its size known, a picture does not push a heading out of sight as it loads.
        const size =
          extname(target) === '.png'
            ? ` width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"`
            : '';
        return `<img src="${escape(address)}" alt="${escape(text)}"${size}>`;
      },
    },
  });

  const sections: Section[] = [];
  for (const token of marked.lexer(readFileSync(file, 'utf8'))) {
    if (token.type === 'heading') {
      const heading = token as Tokens.Heading;
      const first = `${name}#${anchorOf(heading)}`;
      let place = first;
      for (let n = 1; sections.some((section) => section.place === place); n++) place = `${first}-${n}`;
      places.set(token, place);
      sections.push({ place, title: titleOf(heading), depth: heading.depth, html: '' });
    }
    if (sections.length === 0) throw new Error(`${file} must begin with its title.`);
    sections.at(-1)!.html += marked.parser([token]);
  }
  return { name, title: sections[0].title, sections };
}
