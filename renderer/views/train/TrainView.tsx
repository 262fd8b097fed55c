import { useJob } from '../../queries/jobs.ts';
import { useDraft } from '../../state/draft.ts';
import { checkForm } from './check-form.ts';
import { DataPanel } from './DataPanel.tsx';
import { JobsPanel } from './JobsPanel.tsx';
import { SettingsForm } from './SettingsForm.tsx';
import { startTraining } from './start-training.ts';
import { usePreview } from './use-preview.ts';
import styles from './train.module.css';

export function TrainView() {
  const { data, form } = useDraft();
  const reading = useJob('reading', data?.job);
  const { errors, valid } = checkForm(form, data?.name ?? '', reading?.read?.slots ?? null);
  const parts = reading?.read?.corpus?.parts ?? (reading?.read ? [{ data: reading.id, name: '' }] : []);
  const shown = parts.at(data?.part ?? 0)?.data;
  const request = valid && shown ? { ...valid, data: shown, wordnet: form.wordnet } : null;
  const preview = usePreview(
    shown,
    request && {
      data: request.data,
      wordnet: request.wordnet,
      // These two change nothing in the preview, which takes seconds on large data.
      settings: { ...request.settings, seed: 1, iterations: 1 },
      threads: request.threads,
    },
  );
  // The engine checks the memory again, so nobody has to wait for the preview.
  const refused = !preview.loading && Boolean(preview.data?.memory.refusal);

  function trainParts(common: NonNullable<typeof request>): void {
    for (const part of parts) {
      const name = parts.length > 1 ? `${part.name} · ${common.name}`.slice(0, 200) : common.name;
      startTraining({ kind: 'new', ...common, data: part.data, name });
    }
  }

  return (
    <div className={styles.view}>
      <DataPanel reading={reading} preview={preview} />
      <SettingsForm
        errors={errors}
        preview={preview.data}
        onTrain={request && !refused ? () => trainParts(request) : null}
      />
      <JobsPanel />
    </div>
  );
}
