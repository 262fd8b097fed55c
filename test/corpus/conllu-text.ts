/**
 * A CoNLL-U sentence from words written as form[>lemma]/UPOS[:XPOS]/head/relation[/feats[/misc]].
 * The lemma is by default the form.
 */
export function conllu(words, ...comments) {
  const lines = words
    .trim()
    .split(/\s+/)
    .map((word, i) => {
      const [spelling, tags, head, relation, feats, misc] = word.split('/');
      const [form, lemma = form] = spelling.split('>');
      const [upos, xpos = '_'] = tags.split(':');
      return [i + 1, form, lemma, upos, xpos, feats || '_', head, relation, '_', misc || '_'].join('\t');
    });
  return [...comments.map((comment) => `# ${comment}`), ...lines, '', ''].join('\n');
}
