import { language } from './language.ts';

export const ROMANCE = [
  language(
    'fr',
    {
      markers: `le la les de et est une dans pour à l' des du un qui que il elle je nous vous pas en au ce d' j' m' n'
        s'`,
      humanPronouns: "je j' moi tu toi nous vous on quelqu'un personne quiconque autrui",
      neverNouns: 'je tu il elle on nous vous qui que quoi',
      reflexives: 'se',
      relativeWords: 'où dont',
      adverbialPhrases: `par_exemple en_effet en_outre en_fait en_revanche en_particulier par_ailleurs de_plus
        à_cours à_sein à_égard à_instar à_sens à_reprises dans_cadre en_vertu en_raison en_cas en_matière par_rapport`,
      adverbialNouns: 'fois jour',
      quantifiers: `% assez aucun autant beaucoup centaine certain certains chacun dizaine majorité milliard millier
        million moins moitié peu plupart plus plusieurs tant trop un douzaine quinzaine vingtaine trentaine quarantaine
        cinquantaine soixantaine`,
      partitiveMarkers: 'de de_entre',
      copulas: 'être',
      agentMarkers: 'par',
      complementisers: "que qu'",
      infinitiveMarkers: 'de à',
      subjectControlVerbs: 'promettre menacer jurer sembler paraître',
      passivisingVerbs: 'voir',
      unaccusatives: `aller apparaître arriver décéder devenir entrer intervenir mourir naître partir parvenir rester
        revenir survenir tomber venir`,
      idiomObjects: 'soin besoin envie peur raison tort hâte garde',
      disjunctions: 'ou',
    },
    { prepositionalPronouns: new Map(Object.entries({ y: 'à', en: 'de', dont: 'de' })) },
  ),
  language('es', {
    markers: 'el la los las de y que en con por del un una es para se su al lo',
    humanPronouns: 'alguien nadie quien quién usted',
    reflexives: 'se',
    relativeWords: 'donde cuando como cuyo cuya cuyos cuyas',
    adverbialPhrases: 'por_ejemplo de_hecho sin_embargo por_supuesto a_través a_pesar',
    adverbialNouns: 'año día forma manera momento vez',
    quantifiers: '% alguno cientos docena mayoría miles millón mitad mucho uno',
    partitiveMarkers: 'de',
    copulas: 'ser estar',
    agentMarkers: 'por',
    complementisers: 'que',
    infinitiveMarkers: 'de a',
    subjectControlVerbs: 'prometer parecer',
    unaccusatives: 'aparecer caer fallecer llegar morir nacer ocurrir salir surgir venir',
  }),
  language(
    'it',
    {
      markers: "il la di e è che per con non un le gli l' del della una si sono da",
      humanPronouns: 'qualcuno chi chiunque lui lei egli colui costui',
      reflexives: 'si se sé',
      relativeWords: 'dove quando cui',
      adverbialPhrases:
        'ad_esempio a_esempio per_esempio in_realtà in_effetti di_solito in_particolare per_intero',
      adverbialNouns: 'anno giorno modo momento volta',
      quantifiers: '% alcuno centinaio decina maggioranza metà migliaio miliardo milione molto paio uno',
      partitiveMarkers: 'di',
      copulas: 'essere',
      agentMarkers: 'da',
      complementisers: 'che',
      infinitiveMarkers: 'di a',
      subjectControlVerbs: 'promettere sembrare parere',
      unaccusatives: `accadere andare apparire arrivare avvenire cadere diventare entrare giungere morire nascere
      partire rimanere scomparire sorgere tornare uscire venire`,
    },
    { prepositionalPronouns: new Map([['ne', 'di']]) },
  ),
  language('pt', {
    markers: 'de o a e que em um uma não com os as para por é se ao do da',
    humanPronouns: 'alguém ninguém quem você',
    neverNouns: 'alguém ninguém',
    reflexives: 'se',
    relativeWords: 'onde quando cujo cuja cujos cujas',
    adverbialPhrases: 'por_exemplo de_fato de_facto',
    adverbialNouns: 'ano dia forma maneira momento vez',
    quantifiers: '% algum centena maioria metade milhar milhão muito um',
    partitiveMarkers: 'de',
    copulas: 'ser estar',
    agentMarkers: 'por',
    complementisers: 'que',
    infinitiveMarkers: 'de a',
    subjectControlVerbs: 'prometer parecer',
    unaccusatives: 'cair chegar morrer nascer ocorrer sair surgir vir',
  }),
];
