import { language } from './language.ts';

export const OTHERS = [
  language('pl', {
    markers: 'w i na się z nie do że jest to o po jak od co ale przez dla',
    humanPronouns: 'ja ty my wy ktoś kto nikt',
    relativeWords: 'gdzie kiedy gdy dokąd skąd jak',
    adverbialPhrases: 'na_przykład w_ogóle w_końcu po_prostu na_pewno przede_wszystkim przed_wszystkim',
    quantifiers: 'część większość połowa mnóstwo tysiąc milion procent para',
    copulas: 'być',
    complementisers: 'że iż',
    subjectControlVerbs: 'obiecać obiecywać',
  }),
  language('cs', {
    markers: 'a v se na je že pro jako ve by s z do to byl který',
    humanPronouns: 'někdo nikdo kdo',
    relativeWords: 'kde kdy kam odkud jak',
    quantifiers: 'většina polovina řada tisíc milión milion procento',
    copulas: 'být',
    complementisers: 'že',
    subjectControlVerbs: 'slíbit slibovat',
  }),
  language(
    'fi',
    {
      markers: 'ja on ei että se oli kun mutta ovat tai hän sen ole joka myös',
      humanPronouns: 'hän joku kukaan kuka',
      quantifiers: 'osa puoli prosentti',
      copulas: 'olla',
      complementisers: 'että',
      subjectControlVerbs: 'luvata',
    },
    { marksPassives: true, hasImpersonalPassive: true },
  ),
  language(
    'tr',
    {
      markers: 've bir bu da de için gibi ama çok daha ile ne o her',
      humanPronouns: 'kim kimse herkes biri',
      neverNouns: 'kimse herkes ora bura',
      agentMarkers: 'tarafından',
    },
    { marksPassives: true },
  ),
  language(
    'he',
    {
      markers: 'ה ב ו ל ש של את על מ לא כי עם הוא',
      adverbialNouns: 'יום שנה שעה פעם רגע זמן מקום דרך',
      agentMarkers: 'על_ידי בידי',
      complementisers: 'ש כי',
    },
    { marksPassives: true, hasResumptives: true },
  ),
  language(
    'ar',
    { markers: 'و في من على إلى أن عن مع التي ما ب ل', agentMarkers: 'مِن_قبل', complementisers: 'أَنَّ إِنَّ' },
    { marksPassives: true, hasResumptives: true },
  ),
  language(
    'ja',
    {
      markers: 'の に は を が と で た て も から です ます',
      humanPronouns: '私 僕 俺 我々 貴方 君 彼 彼女 誰 自分 さん 氏 ちゃん 皆 者',
      neverNouns: '自分 さん 氏 ちゃん 君 皆 者 事 為 筈 訳 所 物',
      adverbialNouns:
        '事 為 際 時 場合 後 前 上 中 間 頃 所 物 筈 訳 方 予定 必要 理由 結果 一方 以上 他 度 程 内 点 性 方法 様子 気 感じ',
      focusParticles:
        'は も こそ さえ しか だけ のみ など か や ばかり ほど くらい ぐらい の すら ずつ なんて が',
      adverbialPhrases: 'に_本当 に_実際 に_同時 に_絶対 に_最初 に_最後 に_一緒 に_次 に_主 に_まま で_まま',
      sameSubjectMarkers: '- て で ながら つつ',
      unaccusatives:
        '有る 居る 成る 来る 出来る 続く 起こる 生まれる 残る 異なる 住む 走る 流れる 位置 存在 登場 所属',
      pluralMarkers: 'たち 達 ら',
      passiveAuxiliaries: 'れる られる',
      agentMarkers: 'によって により',
    },
    { hasLooseRelatives: true },
  ),
  language(
    'zh',
    {
      markers: '的 了 是 在 和 有 也 中 他 一 不 我',
      humanPronouns: '我 你 您 他 她 我们 你们 他们 她们 我們 你們 他們 她們 谁 誰 者 员 員 师 師',
      adverbialNouns: '时候 时间 原因 地方 方式 同时 時候 時間 同時',
      neverNouns: '者 种 種 个 個 些 位 次 此处 此處',
      adverbialPhrases: '在_同时 在_同時',
      pluralMarkers: '们 們',
      boundDeterminers: '该 該 此 各 每',
      copulas: '是',
    },
    { hasLooseRelatives: true },
  ),
  language(
    'ko',
    {
      humanPronouns: '나 저 너 우리 저희 당신 그녀 누구',
      adverbialNouns: '것 수 때 때문 곳 후 뒤 경우 이유 정도 데 등 중 예정',
    },
    { script: /\p{sc=Hangul}/u, hasLooseRelatives: true },
  ),
];
