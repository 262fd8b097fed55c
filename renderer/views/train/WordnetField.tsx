import { Trash2 } from 'lucide-react';
import { useEffect } from 'react';
import type { WordnetSummary } from '../../../core/engine/api/corpus.ts';
import { isActive } from '../../../core/engine/api/jobs.ts';
import { EncodingField } from '../../files/EncodingField.tsx';
import { pickFiles, uploadFile } from '../../files/uploads.ts';
import { importWordnet, useWordnetImport } from '../../files/wordnet-import.ts';
import { refresh } from '../../queries/cache.ts';
import { engine } from '../../queries/engine.ts';
import { dismissJob, useJob } from '../../queries/jobs.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { editForm, useDraft } from '../../state/draft.ts';
import {
  Button,
  Disclosure,
  formatCounted,
  IconButton,
  Notice,
  Select,
  toastError,
  toastUndoable,
  Tooltip,
} from '../../ui/index.ts';
import styles from './form.module.css';

const BUNDLED = { value: '', label: 'WordNet 3.0 (English)' };
const FORMATS =
  'Choose a WN-LMF XML file, an Open Multilingual Wordnet .tab file or a PAC hierarchy; or data.noun and index.noun of a Princeton folder, both at once.';

async function pickAndImport(): Promise<void> {
  const files = await Promise.all((await pickFiles()).map((file) => uploadFile(file)));
  if (files.length > 0) await importWordnet(files);
}

export function WordnetField() {
  const { method, wordnet } = useDraft(({ form }) => form);
  const { files, encoding, job: jobId, chosen } = useWordnetImport();
  const job = useJob('wordnet', jobId);
  const imported = job?.imported?.wordnet;
  const { data: wordnets = [] } = useEngine('listWordnets', {});
  const current = wordnets.find(({ id }) => id === wordnet);

  useEffect(() => {
    if (!imported || chosen) return;
    editForm({ wordnet: imported });
    useWordnetImport.setState({ chosen: true });
  }, [imported, chosen]);

  async function remove({ id, name }: WordnetSummary): Promise<void> {
    await engine.removeWordnet({ wordnet: id });
    await refresh('wordnets');
    editForm({ wordnet: null });
    toastUndoable(`Removed ${name}. Runs keep their own copy.`, async () => {
      await engine.restoreWordnet({ wordnet: id });
      await refresh('wordnets');
      editForm({ wordnet: id });
    });
  }

  return (
    <>
      <div className={styles.withButton}>
        <Select
          label="Wordnet"
          disabled={method === 'lsc'}
          options={[BUNDLED, ...wordnets.map(({ id, name }) => ({ value: id, label: name }))]}
          help={
            current &&
            `${formatCounted(current.conceptCount, 'concept')}, ${formatCounted(current.wordCount, 'noun')}`
          }
          value={wordnet ?? BUNDLED.value}
          onChange={(id) => editForm({ wordnet: id || null })}
        />
        {current && (
          <IconButton
            icon={Trash2}
            label={`Remove ${current.name}`}
            onClick={() => void remove(current).catch(toastError)}
          />
        )}
        {job && isActive(job) ? (
          <Button onClick={() => void dismissJob(job.id).catch(toastError)}>Cancel import</Button>
        ) : (
          <Tooltip content={FORMATS}>
            <Button disabled={method === 'lsc'} onClick={() => void pickAndImport().catch(toastError)}>
              Import…
            </Button>
          </Tooltip>
        )}
      </div>
      {job && isActive(job) && <Notice>Importing {job.name}…</Notice>}
      {job?.failure && (
        <>
          <Notice tone="error">{job.failure}</Notice>
          <EncodingField
            remedy={job.remedy}
            value={encoding}
            onChange={(next) => void importWordnet(files, next).catch(toastError)}
          />
        </>
      )}
      {imported === wordnet && Boolean(job?.imported?.notes.length) && (
        <Disclosure title="What the import mended or left out">
          <Notice>{job?.imported?.notes.join('\n')}</Notice>
        </Disclosure>
      )}
    </>
  );
}
