import { create } from 'zustand';
import {
  type Arrival,
  CORPUS_EXTENSION,
  isFromFolder,
  type Opened,
  type Upload,
  wordnetIn,
} from '../../core/engine/api/files.ts';
import { refresh } from '../queries/cache.ts';
import { engine } from '../queries/engine.ts';
import { select, useHistory } from '../state/selection.ts';
import { toastError } from '../ui/toast.ts';
import { chooseData, WHOLE_CORPUS } from './chosen-data.ts';
import { chooseTexts } from './chosen-texts.ts';
import { uploadFiles } from './uploads.ts';
import { importWordnet } from './wordnet-import.ts';

export { pickFiles } from './uploads.ts';

/** Models that wait for the user to name their encoding. */
export const useUndecoded = create<{ files: Upload[] }>(() => ({ files: [] }));

/** For picked or dropped files: a model is shown, and data or a wordnet goes to the Train view. Never rejects. */
export async function openFiles(files: File[]): Promise<void> {
  try {
    const opened: Opened[] = [];
    const wordnet = wordnetIn(files).map(([name, file]) => new File([file], name));
    const wanted = wordnet.length > 0 ? [...files.filter((file) => !isFromFolder(file)), ...wordnet] : files;
    for (const upload of await uploadFiles(wanted)) {
      // The job that reads a folder chooses among its files.
      if (isFromFolder(upload)) opened.push({ kind: 'corpus', name: upload.name, files: [upload] });
      else await engine.openUpload(upload).then((each) => opened.push(each), toastError);
    }
    for (const each of joined(opened)) await show(each);
  } catch (error) {
    toastError(error);
  }
}

export async function openInEncoding(file: Upload, encoding: string): Promise<void> {
  await show(await engine.openUpload({ ...file, encoding }));
}

/** Shows a file that came by way of the host: once, and not again after a reload. */
export async function showArrival({ id, outcome }: Arrival): Promise<void> {
  if (sessionStorage.getItem('arrival') === id) return;
  sessionStorage.setItem('arrival', id);
  if (outcome.kind === 'failure') toastError(outcome.message);
  else await show(outcome);
}

/** CoNLL-U files make one corpus, and an evidence file goes with the tuples or the model that it came with. */
function joined(opened: Opened[]): Opened[] {
  const wordnet = opened.flatMap((each) => (each.kind === 'wordnet' ? each.files : []));
  const others: Opened[] = opened.filter((each) => each.kind === 'run' || each.kind === 'undecoded');
  if (wordnet.length > 0) others.push({ kind: 'wordnet', name: wordnet[0].name, files: wordnet });
  const data = opened.filter((each) => each.kind === 'data');
  const evidence = opened.findLast((each) => each.kind === 'evidence');
  const files = opened.flatMap((each) => (each.kind === 'corpus' ? each.files : []));
  const texts = opened.flatMap((each) => (each.kind === 'texts' ? each.files : []));
  const loose = [...texts, ...data.map(({ file }) => file)];
  // Beside texts, a file of no known kind may be one too. The job that parses them names it if it is not.
  if (texts.length > 0 && !files.some(({ name }) => CORPUS_EXTENSION.test(name))) {
    const all = [...files, ...loose];
    return [...others, { kind: 'texts', name: corpusName(all), files: all }];
  }
  if (files.length > 0) {
    if (loose.length > 0) toastError(`Left out, as no CoNLL-U: ${loose.map(({ name }) => name).join(', ')}.`);
    return [...others, { kind: 'corpus', name: corpusName(files), files }];
  }
  const last = data.at(-1);
  if (!last) return evidence ? [...others, evidence] : others;
  if (data.length > 1) toastError(`A run is trained on one tuple file, so only ${last.file.name} is read.`);
  return [...others, { ...last, evidence: evidence?.file }];
}

function corpusName(files: Upload[]): string {
  const [first] = files[0].name.split('/');
  if (files.every(({ name }) => name.split('/')[0] === first)) return first;
  return `${first.replace(/\..*/, '')} and ${files.length - 1} more`;
}

async function show(opened: Opened): Promise<void> {
  if (opened.kind === 'run') {
    await refresh('runs');
    select({ view: 'clusters', run: opened.run });
  } else if (opened.kind === 'undecoded') {
    useUndecoded.setState(({ files }) => ({ files: [...files, opened.file] }));
  } else if (opened.kind === 'evidence') {
    const { run } = useHistory.getState().present;
    if (run) await engine.attachCorpus({ run, files: [opened.file] });
    else toastError(`${opened.file.name} holds sentences. Open it together with its tuples or its model.`);
  } else {
    select({ view: 'train' });
    if (opened.kind === 'wordnet') await importWordnet(opened.files);
    else if (opened.kind === 'texts') await chooseTexts(opened);
    else if (opened.kind === 'data') await chooseData(opened);
    else await chooseData({ ...opened, ...WHOLE_CORPUS });
  }
}
