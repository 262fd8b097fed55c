/** What ClearNLP's trees leave to the English lexicon, where UD draws a distinction. */

const words = (list: string) => new Set(list.split(/\s+/));

/** These take an object and a bare infinitive, a participle, an adjective or a noun that is said of it. */
export const SMALL_CLAUSE_VERBS =
  words(`believe bid call catch consider declare deem feel find get have hear help
  hold imagine judge keep leave let like make need notice observe overhear prefer proclaim pronounce prove render see
  set want watch`);

/** These take no finite clause, whatever the tagger says of the verb after their object. */
export const CAUSATIVES = words('get have help keep let make want watch');

/** These take an object and an infinitive. After other verbs with an object, an infinitive gives a purpose. */
export const OBJECT_CONTROL_VERBS =
  words(`advise allow appoint ask assign assist assume authorise authorize beg
  believe bid bribe bring cause challenge coax command commission commit compel condemn consider constrain convince
  dare declare direct drive empower enable encourage enjoin entice entitle entreat exhort expect find forbid force get
  help hire impel implore incite incline induce influence inspire instruct intend invite know lead let like make
  motivate move obligate oblige order permit persuade predispose prepare press pressure promise prompt provoke push
  recommend remind request require show signal spur stimulate suffer suppose teach tell tempt train trust urge want
  warn wish`);

export const DITRANSITIVES =
  words(`allow ask bring buy charge cost deny feed give grant hand lend offer owe pay
  promise save sell send serve show spare teach tell wish write`);

/** These take a quotation before them, or a question after them. */
export const REPORTING_VERBS =
  words(`acknowledge add admit advise agree announce answer appear argue ask assert
  assure believe call care check claim comment complain conclude confess consider continue cry decide declare demand
  describe determine discover discuss estimate exclaim expect explain fear feel figure find forget guess hear hope
  imagine indicate inquire insist know learn maintain matter mean murmur mutter note notice observe predict promise
  protest read realise realize reason recall reckon remark remember remind repeat reply report respond retort reveal
  say scream see seem shout show state suggest suppose swear tell think understand urge warn whisper wonder write
  yell`);

/** In "go and eat bread", these leave the object to the second verb. */
export const INTRANSITIVES = words(`arise arrive come go grin hurry kneel laugh lie listen live look nod pause
  return rise run shrug sigh sit smile stand stay stop struggle try turn wait wake walk work`);

/** In "bread is easy to bake", the subject of these does not do what the infinitive says. */
export const TOUGH_ADJECTIVES =
  words(`bad cheap convenient dangerous difficult easy expensive fun good great hard
  important impossible interesting necessary nice pleasant possible safe simple tough useful`);

/** By form, the nouns to which spaCy's rules give the lemma of another noun: "specie", "taxis". */
export const NOUN_LEMMAS = new Map([
  ...Array.from(
    words('data ethics means pants physics species thanks troops'),
    (word) => [word, word] as const,
  ),
  ...Object.entries({ taxes: 'tax', motives: 'motive', leaves: 'leaf' }),
]);

/** By lemma, the verbs that spaCy's rules leave as they were contracted, or misspell. */
export const VERB_LEMMAS = new Map(
  Object.entries({ s: 'be', m: 'be', re: 'be', ve: 'have', instal: 'install', bath: 'bathe' }),
);
