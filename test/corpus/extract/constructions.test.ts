import { expect, test } from 'vitest';
import { conllu, extracted } from '../support.ts';

const FIRST = 'Number=Sing|Person=1|VerbForm=Fin';
const THIRD = 'Number=Sing|Person=3|VerbForm=Fin';

// prettier-ignore
const SENTENCES = [
  ['a dropped subject beside a relative pronoun', 'es', `carta/NOUN/0/root que/PRON/3/obj/PronType=Rel escribo>escribir/VERB/1/acl:relcl/${FIRST}`, 'escribir subj:obj <PERSON> carta'],
  ['a dropped third person beside a relative pronoun', 'pl', `list/NOUN/0/root który/DET/3/obj/PronType=Rel pisze>pisać/VERB/1/acl:relcl/${THIRD}`, 'pisać subj:obj <NONE> list'],
  ['a dropped subject beside a relative adverb', 'it', `casa/NOUN/0/root dove/ADV/3/advmod vive>vivere/VERB/1/acl:relcl/${THIRD}`, 'vivere subj <NONE>'],
  ['a person on the auxiliary', 'cs', `Četl>číst/VERB/0/root/Tense=Past|VerbForm=Part|Voice=Act jsem>být/AUX/1/aux/${FIRST} knihu>kniha/NOUN/1/obj`, 'číst subj:obj <PERSON> kniha'],
  ['a dropped subject that controls', 'es', `Quiero>querer/VERB/0/root/${FIRST} nadar/VERB/1/xcomp/VerbForm=Inf`, 'nadar subj <PERSON>', 'querer subj:vbase <PERSON> nadar'],
  ['a conjunct in another person', 'it', `Il/DET/2/det cane/NOUN/3/nsubj abbaia>abbaiare/VERB/0/root/${THIRD} e/CCONJ/5/cc scappo>scappare/VERB/3/conj/${FIRST}`, 'abbaiare subj cane', 'scappare subj <PERSON>'],
  ['an imperative', 'pl', 'Otwórz>otworzyć/VERB/0/root/Mood=Imp|Person=2 okno/NOUN/1/obj', 'otworzyć subj:obj <NONE> okno'],
  ['an active participle', 'fi', 'pudonnut>pudota/VERB/2/acl/PartForm=Past|VerbForm=Part|Voice=Act omena/NOUN/0/root', 'pudota subj omena'],
  ['an active participle with no feature for voice', 'tr', 'düşmüş>düş/VERB/2/acl/Tense=Past|VerbForm=Part elma/NOUN/0/root', 'düş subj elma'],
  ['the participle of a verb without an object', 'fr', 'le/DET/2/det train/NOUN/0/root arrivé>arriver/VERB/2/acl/Tense=Past|VerbForm=Part', 'arriver subj train'],
  ['a participle with its own subject', 'fi', 'äidin>äiti/NOUN/2/nsubj leipoma>leipoa/VERB/3/acl/PartForm=Agt|VerbForm=Part|Voice=Act kakku/NOUN/0/root', 'leipoa subj:obj äiti kakku'],
  ['an impersonal passive', 'sv', 'Här/ADV/2/advmod dansas>dansa/VERB/0/root/VerbForm=Fin|Voice=Pass', 'dansa subj <NONE>'],
  ['an impersonal passive after a clause with a subject', 'fi', 'Kello>kello/NOUN/2/nsubj soi>soida/VERB/0/root ja/CCONJ/4/cc lähdetään>lähteä/VERB/2/conj/VerbForm=Fin|Voice=Pass', 'lähteä subj <NONE>', 'soida subj kello'],
  ['a passive whose auxiliary is not labelled as such', 'ja', '橋/NOUN/6/nsubj が/ADP/1/case 大工/NOUN/6/obl に/ADP/3/case より/VERB/4/fixed 作ら>作る/VERB/0/root れる/AUX/6/aux', '作る subj:obj 大工 橋'],
  ['"ist zu"', 'de', 'Brot/NOUN/4/nsubj ist>sein/AUX/4/aux zu/PART/4/mark kaufen/VERB/0/root/VerbForm=Inf', 'kaufen subj:obj <NONE> Brot'],
  ['an object gap', 'sv', 'boken>bok/NOUN/0/root flickan>flicka/NOUN/3/nsubj läser>läsa/VERB/1/acl:relcl', 'läsa subj:obj flicka bok'],
  ['no gap beside a resumptive pronoun', 'he', 'בית/NOUN/0/root ש/SCONJ/4/mark ילד/NOUN/4/nsubj גר/VERB/1/acl:relcl ב/ADP/6/case הוא/PRON/4/obl/Person=3', 'גר subj:pp-ב ילד <UNKNOWN>'],
  ['a subject gap before its noun', 'ja', '魚/NOUN/3/obj を/ADP/1/case 食べる/VERB/4/acl 猫/NOUN/0/root', '食べる subj:obj 猫 魚'],
  ['no gap that could be subject or object', 'ja', '買っ>買う/VERB/3/acl た/AUX/1/aux 魚/NOUN/0/root', '買う subj <NONE>'],
  ['a chain of clauses', 'ja', '猫/NOUN/5/nsubj は/ADP/1/case 食べ>食べる/VERB/5/advcl て/SCONJ/3/mark 寝る/VERB/0/root', '寝る subj 猫', '食べる subj 猫'],
  ['a plural ending as a head', 'zh', '学生/NOUN/2/compound 们/PART/3/nsubj 睡觉/VERB/0/root', '睡觉 subj 学生'],
  ['conjuncts in two cases', 'fi', 'Uidaan>uida/VERB/0/root järvessä>järvi/NOUN/1/obl/Case=Ine ja/CCONJ/4/cc kesällä>kesä/NOUN/2/conj/Case=Ade', 'uida subj:obl-ine <NONE> järvi'],
  ['a lone accusative', 'pl', 'Ząb>ząb/NOUN/2/nsubj boli>boleć/VERB/0/root psa>pies/NOUN/2/iobj/Case=Acc', 'boleć subj:obj ząb pies'],
  ['a preposition with a noun in it', 'en', 'Cats>cat/NOUN/2/nsubj sit/VERB/0/root on/ADP/4/case top/NOUN/2/obl of/ADP/6/case walls>wall/NOUN/4/nmod', 'sit subj:pp-on_top_of cat wall'],
  ['a relative pronoun that is tagged as a question word', 'pl', 'pies/NOUN/0/root który/DET/3/nsubj/PronType=Int śpi>spać/VERB/1/acl:relcl', 'spać subj pies'],
  ['a topic particle', 'ja', '山/NOUN/4/obl に/ADP/1/case は/ADP/1/case 登る/VERB/0/root', '登る subj:pp-に <NONE> 山'],
  ['morphemes of a derived verb', 'ko', '학생들이>학생+들+이/NOUN:ncn+xsn+jcs/3/nsubj 수학을>수학+을/NOUN:ncn+jco/3/obj 공부했다>공부+하+었+다/VERB:ncpa+xsv+ep+ef/0/root', '공부하다 subj:obj 학생 수학'],
  ['a case suffix on a word that is tagged as an adverb', 'ko', '집으로는>집+으로+는/ADV:NNG+JKB+JX/2/advmod 뛰었다>뛰+었+다/VERB:VV+EP+EF/0/root', '뛰다 subj:pp-로 <NONE> 집'],
  ['no verb of a noun and its copula', 'ko', '먹는>먹+는/VERB:VV+ETM/2/acl 곳이다>곳+이+다/VERB:NNG+VCP+EF/0/root', '먹다 subj <NONE>'],
  ['compound marks', 'nl', 'De/DET/2/det huisarts>huis_arts/NOUN/3/nsubj belt>op_bellen/VERB/0/root op/ADP/3/compound:prt', 'opbellen subj huisarts'],
  ['a compound mark in a verb', 'fi', 'Johtaja>johtaja/NOUN/2/nsubj allekirjoitti>alle#kirjoittaa/VERB/0/root', 'allekirjoittaa subj johtaja'],
  ['no particle of a conjunction', 'ar', 'و/PART/3/compound:prt قد/PART/3/compound:prt نام/VERB/0/root كلب/NOUN/3/nsubj', 'نام subj كلب'],
  ['a light verb that is the head', 'fa', 'کودک/NOUN/3/nsubj بازی/NOUN/3/compound:lvc کرد/VERB/0/root', 'بازی_کرد subj کودک'],
  ['a light verb below its noun', 'tr', 'Hakem>hakem/NOUN/2/nsubj karar/NOUN/0/root verdi>ver/VERB/2/compound/Tense=Past', 'karar_ver subj hakem'],
  ['a reflexive without its feature', 'pt', 'Gatos>gato/NOUN/3/nsubj se/PRON/3/obj lavam>lavar/VERB/0/root', 'lavar subj:refl gato <NONE>'],
  ['a reflexive in the first person', 'it', `Mi>mi/PRON/2/expl/Clitic=Yes|Number=Sing|Person=1 alzo>alzare/VERB/0/root/${FIRST}`, 'alzare subj:refl <PERSON> <NONE>'],
  ['no reflexive of an impersonal "si"', 'it', `Si>si/PRON/2/expl:impers dorme>dormire/VERB/0/root/${THIRD}`, 'dormire subj <NONE>'],
  ['an instrumental that is labelled as an indirect object', 'pl', 'Szef>szef/NOUN/2/nsubj kieruje>kierować/VERB/0/root firmą>firma/NOUN/2/iobj/Case=Ins', 'kierować subj:obl-ins szef firma'],
  ['the one of two lemmas that takes a dative', 'de', 'Das/DET/2/det Haus/NOUN/3/nsubj gehört>hören|gehören/VERB/0/root Bauern>Bauer/NOUN/3/obl:arg/Case=Dat', 'gehören subj:iobj Haus Bauer'],
  ['the one of two lemmas that is the form', 'de', 'Pferde>Pferd/NOUN/2/nsubj ziehen>zeihen|ziehen/VERB/0/root', 'ziehen subj Pferd'],
];

test.for(SENTENCES)('extracts %s (%s)', async ([, language, words, ...tuples]) => {
  expect(await extracted(conllu(words), { language })).toEqual(tuples);
});
