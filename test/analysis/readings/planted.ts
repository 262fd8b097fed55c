// A small English corpus whose senses are known.
const WEAPONS = ['gun', 'rifle', 'pistol', 'cannon'];
const STAFF = ['worker', 'manager', 'editor', 'clerk'];
const FACTS = ['cost', 'risk', 'age', 'factor', 'weather', 'distance'];

/** Each is a verb, its sense, how often each clause occurs, its subjects, and its objects and prepositional phrase. */
const CLAUSES: [string, string, number, string[], string[], [string, string[]]?][] = [
  ['fire', 'shoot', 3, ['soldier', 'hunter'], WEAPONS],
  ['fire', 'dismiss', 2, ['company', 'firm'], STAFF],
  ['fire', 'dismiss', 2, ['company'], ['it']],
  ['load', 'load', 9, ['soldier', 'hunter'], WEAPONS],
  ['aim', 'aim', 9, ['soldier', 'hunter'], WEAPONS],
  ['hire', 'hire', 9, ['company', 'firm'], STAFF],
  ['pay', 'pay', 9, ['company', 'firm'], STAFF],
  ['take', 'happen', 4, ['meeting', 'wedding', 'election'], ['place']],
  ['take', 'tend', 3, ['nurse'], ['care'], ['of', ['child', 'patient', 'baby', 'mother']]],
  ['take', 'consider', 2, ['judge'], FACTS, ['into', ['account']]],
  ['take', 'grasp', 2, ['soldier', 'hunter'], WEAPONS],
  ['measure', 'measure', 4, ['judge'], FACTS],
  ['sneeze', 'sneeze', 1, ['clerk'], ['it']],
];

function sentence(verb, sense, subject, object, phrase, time) {
  const noun = (word, head, relation) => [word, word === 'it' ? 'PRON' : 'NOUN', head, relation];
  const tokens = [
    ['The', 'DET', 2, 'det'],
    noun(subject, 4, 'nsubj'),
    ['will', 'AUX', 4, 'aux'],
    [verb, 'VERB', 0, 'root'],
    noun(object, 4, 'obj'),
    ...(phrase ? [[phrase[0], 'ADP', 7, 'case'], noun(phrase[1], 4, 'obl')] : []),
    [`(${time})`, 'PUNCT', 4, 'punct'],
    ['.', 'PUNCT', 4, 'punct'],
  ];
  const lines = tokens.map(([form, tag, head, relation], at) =>
    [
      at + 1,
      form,
      form.toLowerCase(),
      tag,
      '_',
      '_',
      head,
      relation,
      '_',
      tag === 'VERB' ? `Sense=${sense}` : '_',
    ].join('\t'),
  );
  return `# text = ${tokens.map(([form]) => form).join(' ')}\n${lines.join('\n')}\n\n`;
}

export const PLANTED = CLAUSES.flatMap(([verb, sense, times, subjects, objects, phrase]) =>
  subjects.flatMap((subject) =>
    objects.flatMap((object) =>
      (phrase ? phrase[1].map((noun) => [phrase[0], noun]) : [null]).flatMap((its) =>
        Array.from({ length: times }, (_, time) => sentence(verb, sense, subject, object, its, time + 1)),
      ),
    ),
  ),
).join('');

/** Trains on the corpus in a test's engine, and gives the run's id. */
export async function trainPlanted({ api, ended, upload, train }, settings = {}, corpus = PLANTED) {
  const reading = await ended(
    await api.readCorpus({ name: 'planted', files: [await upload(corpus, 'planted.conllu')] }),
  );
  const job = await ended(await train(reading.read.corpus.parts[0].data, { clusters: 4, ...settings }));
  return job.id;
}
