/** The little that extraction must know of a language beyond its annotation. All words are in lower case. */
export interface Language {
  /** BCP 47, or '' for any other language. */
  code: string;
  /** Frequent words that tell the language. */
  markers: Set<string>;
  /** Pronouns that can only be human, where no Person feature says so. */
  humanPronouns: Set<string>;
  /** Pronouns that are not looked up even where a parser has tagged them as nouns. */
  neverNouns: Set<string>;
  /** Pronouns that stand for a whole prepositional phrase, with its preposition. */
  prepositionalPronouns: Map<string, string>;
  /** Phrases that serve as sentence adverbs or as prepositions, by preposition and noun: "for_example". */
  adverbialPhrases: Set<string>;
  /** In "a lot of bread", these give way to the noun after the partitive marker. Numerals do so too. */
  quantifiers: Set<string>;
  partitiveMarkers: Set<string>;
  /** In "go back to bed", the phrase that hangs on one of these belongs to the verb. */
  pathAdverbs: Set<string>;
  copulas: Set<string>;
  /** The preposition of a passive's agent. */
  agentMarkers: Set<string>;
  complementisers: Set<string>;
  infinitiveMarkers: Set<string>;
  /** Verbs whose subject, and not their object, is the subject of their infinitive. */
  subjectControlVerbs: Set<string>;
  /** Objects that are part of their verb, and so no subject of its infinitive: "take care to". */
  idiomObjects: Set<string>;
  /** Whether a particle is written onto the front of its verb. */
  prefixesParticles: boolean;
}

type WordList = { [Key in keyof Language]: Language[Key] extends Set<string> ? Key : never }[keyof Language];

function language(
  code: string,
  lists: Partial<Record<WordList, string>>,
  rest: Partial<Language> = {},
): Language {
  const words = (list: WordList) => new Set(lists[list]?.split(/\s+/));
  return {
    code,
    markers: words('markers'),
    humanPronouns: words('humanPronouns'),
    neverNouns: words('neverNouns'),
    prepositionalPronouns: new Map(),
    adverbialPhrases: words('adverbialPhrases'),
    quantifiers: words('quantifiers'),
    partitiveMarkers: words('partitiveMarkers'),
    pathAdverbs: words('pathAdverbs'),
    copulas: words('copulas'),
    agentMarkers: words('agentMarkers'),
    complementisers: words('complementisers'),
    infinitiveMarkers: words('infinitiveMarkers'),
    subjectControlVerbs: words('subjectControlVerbs'),
    idiomObjects: words('idiomObjects'),
    prefixesParticles: false,
    ...rest,
  };
}

const OTHER = language('', {});

const LANGUAGES = [
  language('en', {
    markers: 'the and of to that with it you he she they we this is are were has have not by up who which',
    humanPronouns: 'someone somebody nobody noone',
    neverNouns: 'someone somebody nobody noone nothing one other',
    adverbialPhrases: `in_addition in_fact in_contrast by_contrast for_example for_instance of_course in_turn
      in_particular in_general at_all after_all above_all as_yet on_average in_spite`,
    quantifiers: `% percent all any both bunch couple dozen each few half hundred lot majority many million more
      most much none plenty several some ten thousand`,
    partitiveMarkers: 'of',
    pathAdverbs: 'across along around away back down forward home off on out over up',
    copulas: 'be',
    agentMarkers: 'by',
    complementisers: 'that',
    infinitiveMarkers: 'to',
    subjectControlVerbs: 'promise vow threaten strike',
    idiomObjects: 'care pains',
  }),
  language(
    'de',
    {
      markers:
        'der die das dem den und ist nicht ich er sie wir sich ein eine einen mit auf zu von für wird aus ab vor statt',
      humanPronouns: 'ich du wir man jemand niemand jedermann wer',
      neverNouns: 'ich du er sie es wir ihr man jemand niemand wer was',
      adverbialPhrases: `vor_allem unter_anderem zu_beispiel zu_teil zu_glück in_übrigen in_gegenteil
 in_gegensatz in_vergleich in_rahmen in_laufe in_zuge in_hinblick in_grunde`,
      quantifiers: '% prozent drittel dutzend einige großteil hälfte mehrheit mehrzahl million tausend viel',
      partitiveMarkers: 'von',
      copulas: 'sein',
      agentMarkers: 'von',
      complementisers: 'dass daß',
      infinitiveMarkers: 'zu',
      subjectControlVerbs: 'versprechen drohen schwören zusagen zusichern anbieten scheinen',
      idiomObjects: 'angst lust mühe',
    },
    {
      prefixesParticles: true,
      // Not "dabei", "danach" and their like, which mostly join sentences.
      prepositionalPronouns: new Map(
        'daran darauf daraus darin darüber dafür damit davon dazu'
          .split(' ')
          .map((word) => [word, word.replace(/^dar?/, '')]),
      ),
    },
  ),
  language(
    'fr',
    {
      markers:
        "le la les l' des du de et est une un qui que il elle je nous vous pas dans pour à au ce d' j' m' n' s'",
      humanPronouns: "je j' moi tu toi nous vous on quelqu'un personne quiconque autrui",
      neverNouns: 'je tu il elle on nous vous qui que quoi',
      adverbialPhrases: `par_exemple en_effet en_outre en_fait en_revanche en_particulier par_ailleurs de_plus
        à_cours à_sein à_égard à_instar à_sens à_reprises dans_cadre en_vertu en_raison en_cas en_matière par_rapport`,
      quantifiers: `% assez aucun autant beaucoup centaine certain certains chacun dizaine majorité milliard millier
        million moins moitié peu plupart plus plusieurs tant trop un douzaine quinzaine vingtaine trentaine quarantaine
        cinquantaine soixantaine`,
      partitiveMarkers: 'de de_entre',
      copulas: 'être',
      agentMarkers: 'par',
      complementisers: "que qu'",
      infinitiveMarkers: 'de à',
      subjectControlVerbs: 'promettre menacer jurer sembler paraître',
      idiomObjects: 'soin besoin envie peur raison tort hâte garde',
    },
    { prepositionalPronouns: new Map(Object.entries({ y: 'à', en: 'de', dont: 'de' })) },
  ),
  language(
    'nl',
    {
      markers: 'de het een en van is dat die niet ik hij zij zich we je er op met voor zijn wordt te',
      humanPronouns: 'men iemand niemand iedereen wie',
      agentMarkers: 'door',
      complementisers: 'dat',
      infinitiveMarkers: 'te',
    },
    { prefixesParticles: true },
  ),
  language('es', {
    markers: 'el la los las de del y que en un una es por con para se su al lo',
    humanPronouns: 'alguien nadie quien quién',
    agentMarkers: 'por',
    complementisers: 'que',
    infinitiveMarkers: 'de a',
  }),
  language('it', {
    markers: "il la le gli l' di del della e è che un una per con non si sono da",
    humanPronouns: 'qualcuno chi chiunque',
    agentMarkers: 'da',
    complementisers: 'che',
    infinitiveMarkers: 'di a',
  }),
];

/** Any of these languages has more markers than this among its words, and another language has fewer. */
const MIN_MARKER_SHARE = 0.1;
const SAMPLE_CHARACTERS = 200_000;

/** The language whose markers are most frequent. Where none stands out, the one with the code `otherwise`. */
export function guessLanguage(conllu: string, otherwise: string): Language {
  const forms = Array.from(
    conllu.slice(0, SAMPLE_CHARACTERS).matchAll(/^"?\d+"?\s+"?([^\s"]+)/gm),
    ([, form]) => form.toLowerCase(),
  );
  const counts = LANGUAGES.map(({ markers }) => forms.filter((form) => markers.has(form)).length);
  const most = Math.max(...counts);
  return most > MIN_MARKER_SHARE * forms.length
    ? LANGUAGES[counts.indexOf(most)]
    : languageWithCode(otherwise);
}

export function languageWithCode(code: string): Language {
  return LANGUAGES.find((other) => other.code === code) ?? OTHER;
}
