/** Keys that CoNLL-U or Verbscope give a meaning of their own. */
const RESERVED = /^(file|document|text|sent_id|newdoc.*|newpar.*)$/;

/** Whatever a user's names and values hold, they stay within one comment and under their own key. */
export function commentLine(key: string, value: string, prefix = ''): string {
  const plain = key.trim().replace(/[\s\p{Cc}=!<>~,]+|::/gu, '_');
  return `# ${prefix}${plain}${RESERVED.test(plain) ? '_' : ''} = ${oneLine(value)}`;
}

/** The comments that open a document. */
export function documentLines(id: string, metadata: Iterable<[string, string]>): string[] {
  const filled = [...metadata].filter(([, value]) => value.trim() !== '');
  return [`# newdoc id = ${oneLine(id)}`, ...filled.map(([key, value]) => commentLine(key, value, 'meta::'))];
}

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
