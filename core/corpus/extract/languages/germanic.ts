import { language } from './language.ts';

export const GERMANIC = [
  language(
    'en',
    {
      markers: `the and to of it is with that you for i he she they we this are were has have not by up who which`,
      humanPronouns: 'someone somebody nobody noone',
      neverNouns: 'someone somebody nobody noone nothing one other',
      reflexives: 'myself yourself yourselves himself herself itself ourselves themselves themself oneself',
      relativeWords: 'who whom whose which what where when why how whereby wherein',
      adverbialPhrases: `in_addition in_fact in_contrast by_contrast for_example for_instance of_course in_turn
        in_particular in_general at_all after_all above_all as_yet on_average in_short`,
      complexPrepositions:
        'by_means in_favor in_favour in_front in_spite in_terms on_account on_behalf on_top',
      adverbialNouns:
        'time day night morning evening week month year moment minute second hour way reason place',
      quantifiers: `% percent all any both bunch couple dozen each few half hundred lot majority many million more
        most much none plenty several some ten thousand`,
      partitiveMarkers: 'of',
      pathAdverbs: 'across along around away back down forward home off on out over up',
      copulas: 'be',
      agentMarkers: 'by',
      complementisers: 'that',
      infinitiveMarkers: 'to',
      subjectControlVerbs: 'promise vow threaten strike',
      unaccusatives: 'arise arrive become come die fall go happen rise',
      idiomObjects: 'care pains',
      disjunctions: 'or',
    },
    { needsDirectObject: true },
  ),
  language(
    'de',
    {
      markers: `der die das und ist nicht ein mit auf zu dem den ich er sie wir sich eine einen von für wird aus ab
        vor statt`,
      humanPronouns: 'ich du wir man jemand niemand jedermann wer',
      neverNouns: 'ich du er sie es wir ihr man jemand niemand wer was',
      reflexives: 'sich',
      relativeWords: 'wo wie wann warum wobei wodurch womit wonach worauf worin wozu als',
      adverbialPhrases: `vor_allem unter_anderem zu_beispiel zu_teil zu_glück in_übrigen in_gegenteil in_gegensatz
        in_vergleich in_rahmen in_laufe in_zuge in_hinblick in_grunde`,
      quantifiers: '% prozent drittel dutzend einige großteil hälfte mehrheit mehrzahl million tausend viel',
      partitiveMarkers: 'von',
      copulas: 'sein',
      agentMarkers: 'von',
      complementisers: 'dass daß',
      infinitiveMarkers: 'zu',
      subjectControlVerbs: 'versprechen drohen schwören zusagen zusichern anbieten scheinen',
      passivisingVerbs: 'lassen sein',
      unaccusatives: 'ankommen bleiben entstehen fallen gehen kommen sterben wachsen',
      dativeVerbs: 'gefallen gehören gelingen gestehen gewähren',
      idiomObjects: 'angst lust mühe',
      disjunctions: 'oder',
      compoundLinks: '- s es n en e er',
      prefixes: 'be ge ver ent zer',
      suffixes: 'schaft ling sal tum ion ant ent ist ade age ette ismus',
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
    'nl',
    {
      markers: 'de het een en van is dat niet op zijn die ik hij zij zich we je er met voor wordt te',
      humanPronouns: 'men iemand niemand iedereen wie',
      reflexives: 'zich zichzelf',
      copulas: 'zijn',
      agentMarkers: 'door',
      complementisers: 'dat',
      infinitiveMarkers: 'te',
      subjectControlVerbs: 'beloven dreigen lijken',
      unaccusatives: 'blijven gaan komen ontstaan sterven vallen',
      compoundLinks: '- s en e',
      suffixes: 'schap ling dom heid ster',
    },
    { prefixesParticles: true },
  ),
  language('sv', {
    markers: 'och att är inte för till som på av ett det en den med har jag han hon vi sig',
    humanPronouns: 'man han hon vem',
    reflexives: 'sig',
    relativeWords: 'där dit då när',
    adverbialPhrases: 'till_exempel i_regel i_stället',
    adverbialNouns: 'dag gång sätt tid år',
    copulas: 'vara',
    agentMarkers: 'av',
    complementisers: 'att',
    subjectControlVerbs: 'lova',
    compoundLinks: '- s',
    suffixes: 'skap ling dom ning ande andet ende',
  }),
];
