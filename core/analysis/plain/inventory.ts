// The words that a line may use for a slot. A concept has the type of the nearest concept above it that is named here,
// so WordNet's upper reaches (ATTRIBUTE, COGNITION, WHOLE) have none.

/** Concepts of WordNet 3.0, each as its offset and its name, with commas between them. */
type Concepts = string;

export interface TypeEntry {
  name: string;
  /** Absent where it is abstract. Literal and figurative senses of a verb mostly differ in this. */
  nature?: 'agent' | 'physical';
  gloss: string;
  concepts: Concepts;
  /** Everyday concepts within the type, by name. */
  kinds?: Record<string, Concepts>;
  /** It says so little that a few common nouns say more. */
  broad?: true;
}

export const INVENTORY: TypeEntry[] = [
  {
    name: 'human',
    nature: 'agent',
    gloss: 'a person, or people',
    concepts:
      '00007846 person, 07942152 people, 08160276 citizenry, 02472293 homo, 07975026 gathering, 07969695 kin, 08078020 family, 07970406 family, 02472987 world',
    kinds: {
      child: '09917593 child, 09918248 child',
      relative: '10235549 relative',
      official: '10372373 official, 10164747 head of state, 10253995 legislator',
      soldier: '10582746 serviceman',
      scientist: '10560637 scientist, 10523076 research worker',
      writer: '10794014 writer',
      artist: '09812338 artist, 09616922 entertainer',
      patient: '10595647 sick person',
      criminal: '09633969 wrongdoer',
    },
  },
  {
    name: 'institution',
    nature: 'agent',
    gloss: 'a government, firm or other body that acts as one',
    concepts: '08008335 organization, 07965085 body, 08163792 assembly, 07966140 society',
    kinds: {
      government: '08050678 government, 08163273 legislature, 08337324 agency',
      company: '08058098 company, 08056231 enterprise',
      country: '08168978 state',
      army: '08198398 military unit, 08199025 military, 08198137 military service',
    },
  },
  {
    name: 'animal',
    nature: 'physical',
    gloss: 'a beast, bird, fish or insect',
    concepts: '00015388 animal',
    kinds: { bird: '01503061 bird', fish: '02512053 fish', insect: '02159955 insect' },
  },
  {
    name: 'plant',
    nature: 'physical',
    gloss: 'a plant or fungus, or a part of one',
    concepts: '00017222 plant, 13086908 plant part, 12992868 fungus, 08436759 vegetation',
    kinds: { tree: '13104059 tree' },
  },
  {
    name: 'microbe',
    nature: 'physical',
    gloss: 'a bacterium, virus or the like',
    concepts: '01326291 microorganism',
  },
  {
    name: 'cell',
    nature: 'physical',
    gloss: 'a living cell, or a part of one',
    concepts: '00006484 cell, 05445668 organelle',
  },
  {
    name: 'gene',
    nature: 'physical',
    gloss: 'a gene, or a stretch of DNA',
    concepts: '05436752 gene, 14964129 nucleic acid, 05442131 chromosome',
  },
  { name: 'deity', nature: 'agent', gloss: 'a god or spirit', concepts: '09504135 spiritual being' },
  {
    name: 'body part',
    nature: 'physical',
    gloss: 'the body, or a part of it',
    concepts: '05220461 body part, 05216365 body, 05254795 hair, 05237755 body covering',
    kinds: { limb: '05560244 limb, 05566919 extremity, 05566097 digit' },
  },
  {
    name: 'food',
    nature: 'physical',
    gloss: 'something to eat',
    concepts: '00021265 food, 07555863 food',
    kinds: {
      meal: '07573696 meal',
      meat: '07649854 meat',
      fruit: '07705931 edible fruit',
      vegetable: '07707451 vegetable',
      seasoning: '07809368 flavorer',
    },
  },
  { name: 'drink', nature: 'physical', gloss: 'something to drink', concepts: '07881800 beverage' },
  {
    name: 'drug',
    nature: 'physical',
    gloss: 'a medicine, or a stimulant',
    concepts: '03247620 drug',
    kinds: { tobacco: '04442831 tobacco' },
  },
  {
    name: 'chemical',
    nature: 'physical',
    gloss: 'an element, compound or particle',
    concepts:
      '14806838 chemical, 14622893 chemical element, 14682133 molecule, 14619225 atom, 09386422 particle, 09315159 ion',
    kinds: { protein: '14728724 protein', metal: '14625458 metallic element, 14586769 alloy' },
  },
  {
    name: 'liquid',
    nature: 'physical',
    gloss: 'water, blood or another fluid',
    concepts: '14940386 liquid, 14940100 liquid, 05397468 liquid body substance',
  },
  {
    name: 'material',
    nature: 'physical',
    gloss: 'what things are made of',
    concepts:
      '14580897 material, 03309808 fabric, 14786479 building material, 14875077 fuel, 14586258 mixture, 09416076 rock',
  },
  {
    name: 'clothing',
    nature: 'physical',
    gloss: 'something to wear',
    concepts: '03051540 clothing, 03380867 footwear, 03597469 jewelry',
  },
  {
    name: 'furniture',
    nature: 'physical',
    gloss: 'a table, seat, bed or the like',
    concepts: '03405265 furnishing',
    kinds: { seat: '04161981 seat' },
  },
  {
    name: 'container',
    nature: 'physical',
    gloss: 'a box, bottle, bag or the like',
    concepts: '03094503 container',
  },
  {
    name: 'vehicle',
    nature: 'physical',
    gloss: 'a means of transport',
    concepts: '03100490 conveyance, 04576211 wheeled vehicle',
    kinds: { car: '03791235 motor vehicle', ship: '04530566 vessel', aircraft: '02686568 aircraft' },
  },
  {
    name: 'weapon',
    nature: 'physical',
    gloss: 'arms and ammunition',
    concepts: '04565375 weapon, 04566257 weaponry',
    kinds: { gun: '03467984 gun' },
  },
  {
    name: 'tool',
    nature: 'physical',
    gloss: 'something to work with by hand',
    concepts: '03563967 implement, 04381994 tableware',
  },
  {
    name: 'device',
    nature: 'physical',
    gloss: 'a machine or an instrument',
    concepts: '03183080 device, 03294048 equipment, 02729837 appliance, 04377057 system',
    kinds: {
      computer: '03082979 computer',
      'musical instrument': '03800933 musical instrument',
      lamp: '04263760 source of illumination',
    },
  },
  { name: 'goods', nature: 'physical', gloss: 'what is made to be sold', concepts: '03076708 commodity' },
  {
    name: 'building',
    nature: 'physical',
    gloss: 'a building, or a site that is built for a purpose',
    concepts:
      '02913152 building, 03546340 housing, 03297735 establishment, 03315023 facility, 02914991 building complex, 03743902 memorial, 04460130 tower, 02898711 bridge, 03171356 defensive structure',
    kinds: {
      house: '03544360 house, 03259505 dwelling',
      shop: '03748162 mercantile establishment',
      'place of worship': '03953416 place of worship',
    },
  },
  {
    name: 'room',
    nature: 'physical',
    gloss: 'a room, hall or yard',
    concepts: '02735688 area, 03895585 passageway',
  },
  {
    name: 'building part',
    nature: 'physical',
    gloss: 'a door, wall, window, floor or stair',
    concepts:
      '02796623 barrier, 04546855 wall, 04587648 window, 03365592 floor, 04105068 roof, 04298308 stairway, 03290771 entrance, 02990373 ceiling',
    kinds: { door: '03795580 movable barrier, 03224032 doorway' },
  },
  { name: 'road', nature: 'physical', gloss: 'a street, path or track', concepts: '04564698 way' },
  {
    name: 'place',
    nature: 'physical',
    gloss: 'a place, area or region',
    concepts:
      '00027167 location, 09334396 land, 09287968 geological formation, 09335240 land, 09239740 celestial body',
    kinds: { town: '08626283 municipality, 08672738 village', mountain: '09366317 natural elevation' },
  },
  { name: 'waters', nature: 'physical', gloss: 'a river, lake or sea', concepts: '09225146 body of water' },
  {
    name: 'picture',
    nature: 'physical',
    gloss: 'an image, or a work of art',
    concepts: '04076846 representation, 02743547 art, 06873252 visual communication',
  },
  {
    name: 'document',
    gloss: 'a written text',
    concepts:
      '06362953 writing, 06589574 publication, 06502378 written record, 06263609 print media, 03217458 document, 02870092 book, 06275634 mail',
    kinds: { book: '06410904 book', letter: '06624161 letter', agreement: '06771653 written agreement' },
  },
  {
    name: 'law',
    gloss: 'a law, rule or duty',
    concepts:
      '08441203 law, 06532330 law, 06532095 act, 06536853 bill, 06535222 legislation, 05846054 rule, 06652242 rule, 01129920 duty, 06533648 fundamental law',
  },
  {
    name: 'information',
    gloss: 'facts, data and news',
    concepts:
      '06634376 information, 05816287 information, 08462320 data, 06253690 message, 06643408 evidence',
  },
  {
    name: 'statement',
    gloss: 'something that is said',
    concepts:
      '06722453 statement, 07160883 speech act, 07162194 proposal, 06513366 request, 06686736 approval, 06684383 commitment',
    kinds: { question: '07193596 question, 07196682 question' },
  },
  {
    name: 'talk',
    gloss: 'a conversation, discussion or speech',
    concepts: '07109196 speech, 07238694 address',
  },
  {
    name: 'word',
    gloss: 'a word, name or phrase',
    concepts: '06284225 language unit, 06312966 constituent, 06285090 sentence',
  },
  { name: 'language', gloss: 'a language', concepts: '06282651 language' },
  { name: 'music', gloss: 'a piece or kind of music', concepts: '07020895 music' },
  {
    name: 'sound',
    gloss: 'a noise, or a voice',
    concepts: '07371293 sound, 04981139 sound, 05718254 sound, 07109847 utterance',
  },
  {
    name: 'gesture',
    gloss: 'a smile, nod or look',
    concepts: '00334509 gesture, 06876309 gesture, 04679549 countenance, 00877127 look',
  },
  {
    name: 'money',
    gloss: 'money, and what is paid, owed or owned',
    concepts: '00032613 possession, 13372961 medium of exchange, 13604718 monetary unit',
    kinds: {
      tax: '13308999 tax',
      income: '13255145 income',
      price: '05145118 monetary value',
      debt: '13397174 debt',
    },
  },
  { name: 'possessions', gloss: 'land and other things that are owned', concepts: '13244109 property' },
  {
    name: 'time',
    gloss: 'a period, or a point in time',
    concepts:
      '15113229 time period, 15154774 time unit, 15180528 point, 15269513 time interval, 00028270 time, 07309599 time',
  },
  {
    name: 'amount',
    gloss: 'a number, size, level or rate',
    concepts:
      '13576101 definite quantity, 13576355 indefinite quantity, 05090441 magnitude, 13815152 magnitude relation, 05093890 degree, 05855125 quantity, 00033615 measure',
    kinds: { distance: '13603305 linear unit, 05084201 distance' },
  },
  { name: 'colour', gloss: 'a colour', concepts: '04956594 color' },
  {
    name: 'energy',
    gloss: 'light, heat or another physical force',
    concepts: '11452218 energy, 11458624 force, 11449907 electricity',
  },
  { name: 'weather', gloss: 'wind, rain and the like', concepts: '11425580 atmospheric phenomenon' },
  {
    name: 'illness',
    gloss: 'a disease, injury or symptom',
    concepts: '14051917 pathological state, 14052403 disorder, 14299637 symptom',
  },
  { name: 'emotion', gloss: 'a feeling', concepts: '00026192 feeling' },
  {
    name: 'problem',
    gloss: 'a difficulty, danger or harm',
    concepts:
      '05686955 difficulty, 14408086 difficulty, 14540765 danger, 14541044 danger, 07289014 trouble, 06784003 problem, 07420770 damage',
  },
  { name: 'skill', gloss: 'what someone is able to do', concepts: '05200169 ability, 05616246 ability' },
  {
    name: 'opportunity',
    gloss: 'a chance, or an advantage',
    concepts: '14481929 possibility, 05155821 advantage',
  },
  { name: 'right', gloss: 'a right, or a freedom', concepts: '05174653 right, 13991823 freedom' },
  {
    name: 'plan',
    gloss: 'a plan, aim or method',
    concepts: '05898568 plan, 05980875 goal, 05660268 method, 01023820 procedure, 05901508 policy',
  },
  { name: 'opinion', gloss: 'a belief, view or attitude', concepts: '05941423 belief, 06193203 attitude' },
  {
    name: 'field of study',
    gloss: 'a science, or another discipline',
    concepts: '05999266 knowledge domain',
  },
  { name: 'result', gloss: 'an effect, or an outcome', concepts: '11410625 consequence, 07292694 result' },
  {
    name: 'research',
    gloss: 'a study, test or analysis',
    concepts: '00633864 investigation, 05797597 inquiry',
  },
  {
    name: 'job',
    gloss: 'an occupation, task or role',
    concepts: '00582388 occupation, 00795720 undertaking, 00719494 duty',
  },
  { name: 'business', gloss: 'trade and industry', concepts: '01106808 transaction' },
  {
    name: 'conflict',
    gloss: 'a war, fight or attack',
    concepts: '00952963 military action, 00958896 conflict, 00972621 attack, 07181935 dispute',
  },
  { name: 'crime', gloss: 'a crime, or another wrong', concepts: '00732746 wrongdoing' },
  { name: 'journey', gloss: 'a trip', concepts: '00295701 travel' },
  {
    name: 'entertainment',
    gloss: 'a show, game or party',
    concepts: '00426928 diversion, 07288639 social event',
  },
  {
    name: 'change',
    gloss: 'a rise, fall or other change',
    concepts: '07296428 change, 00191142 change',
    broad: true,
  },
  {
    name: 'process',
    gloss: 'something that goes on in nature',
    concepts: '13518963 natural process, 13526110 organic process',
    broad: true,
  },
  { name: 'idea', gloss: 'a thought, or a notion', concepts: '05833840 idea', broad: true },
  {
    name: 'activity',
    gloss: 'something that people do',
    concepts: '00030358 act, 01080366 group action',
    broad: true,
  },
  { name: 'event', gloss: 'something that happens', concepts: '07283608 happening', broad: true },
];
