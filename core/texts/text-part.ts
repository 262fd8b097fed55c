export type Pairs = [key: string, value: string][];

/** What a reader gives, in order: the start of a document, what holds for the paragraphs that follow, or a paragraph. */
export type TextPart = { id: string; metadata: Pairs } | { attributes: Pairs } | string;

export const isParagraph = (part: TextPart): part is string => typeof part === 'string';
