import { SaxesParser } from 'saxes';
import { limitOf, MAX_NESTING } from '../../base/limits.ts';
import { UserError } from '../../base/user-error.ts';

export interface Lexicon {
  label: string;
  language: string;
  /** An extension adds to a wordnet in another file. Its content is not read. */
  isExtension: boolean;
  entries: Entry[];
  synsets: Synset[];
}

export interface Entry {
  id: string;
  lemma: string;
  isNoun: boolean;
  /** `n` is the sense's number, where the file gives one. */
  senses: { id: string; synset: string; n: number }[];
}

export interface Synset {
  id: string;
  ili: string;
  /** '' where the file does not say. */
  partOfSpeech: string;
  /** Ids of entries or senses. */
  members: string[];
  gloss: string;
  hypernyms: string[];
  hyponyms: string[];
}

type Attributes = Partial<Record<string, string>>;

/** The lexicons of a WN-LMF file. The parser fetches no DTD, and expands only XML's own five entities. */
export function parseLmf(xml: string, name: string): Lexicon[] {
  const lexicons: Lexicon[] = [];
  const open: string[] = [];
  const parser = new SaxesParser();
  let definition = '';

  parser.on('opentag', (tag) => {
    if (open.length === 0 && tag.name !== 'LexicalResource') {
      throw new UserError(
        `${name} is XML, but not WN-LMF: it begins with <${tag.name}>, not <LexicalResource>.`,
      );
    }
    if (open.length >= MAX_NESTING) {
      throw new UserError(
        `${name}, line ${parser.line}: elements nest deeper than ${limitOf(MAX_NESTING, 'levels')}.`,
      );
    }
    addElement(lexicons, `${open.at(-1)}/${tag.name}`, tag.attributes);
    open.push(tag.name);
    definition = '';
  });
  function addText(text: string): void {
    if (open.at(-1) === 'Definition') definition += text;
  }
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    if (open.pop() !== 'Definition' || open.at(-1) !== 'Synset') return;
    const synset = lexicons.at(-1)?.synsets.at(-1);
    if (synset) synset.gloss ||= definition.replace(/\s+/g, ' ').trim();
  });
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (cause === 'undefined entity') {
      throw new UserError(
        `${name}, line ${parser.line}: an entity other than XML’s own five is not expanded. Write the text itself.`,
      );
    }
    const state = /unclosed tag|unexpected end/.test(cause) ? 'truncated' : 'not well-formed';
    throw new UserError(`${name}, line ${parser.line}: the XML is ${state} (${cause}).`);
  });
  parser.write(xml.trimStart()).close();
  return lexicons;
}

/** `path` is the parent's name and the element's. */
function addElement(lexicons: Lexicon[], path: string, attributes: Attributes): void {
  const { id = '', partOfSpeech = '' } = attributes;
  const lexicon = lexicons.at(-1);
  const entry = lexicon?.entries.at(-1);
  const synset = lexicon?.synsets.at(-1);
  switch (path) {
    case 'LexicalResource/Lexicon':
    case 'LexicalResource/LexiconExtension': {
      const { label = id, language = '' } = attributes;
      lexicons.push({ label, language, isExtension: path.endsWith('Extension'), entries: [], synsets: [] });
      break;
    }
    case 'Lexicon/LexicalEntry':
      lexicon?.entries.push({ id, lemma: '', isNoun: false, senses: [] });
      break;
    case 'LexicalEntry/Lemma':
      if (entry)
        Object.assign(entry, { lemma: attributes.writtenForm?.trim() ?? '', isNoun: partOfSpeech === 'n' });
      break;
    case 'LexicalEntry/Sense':
      entry?.senses.push({ id, synset: attributes.synset ?? '', n: Number(attributes.n) });
      break;
    case 'Lexicon/Synset': {
      const [ili, members] = [attributes.ili ?? '', attributes.members?.split(/\s+/) ?? []];
      lexicon?.synsets.push({ id, ili, partOfSpeech, members, gloss: '', hypernyms: [], hyponyms: [] });
      break;
    }
    case 'Synset/SynsetRelation': {
      const { relType = '', target = '' } = attributes;
      if (relType === 'hypernym' || relType === 'instance_hypernym') synset?.hypernyms.push(target);
      if (relType === 'hyponym' || relType === 'instance_hyponym') synset?.hyponyms.push(target);
    }
  }
}
