import { FileSpreadsheet, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { type Added, partsOfId, type RunKeys } from '../../core/engine/api/contrast.ts';
import { type Remedy, remedyOf, type Upload } from '../../core/engine/api/files.ts';
import { EncodingField } from '../files/EncodingField.tsx';
import { ReportDetails } from '../files/ReportDetails.tsx';
import { pickFiles, uploadFile } from '../files/uploads.ts';
import { engine } from '../queries/engine.ts';
import { useAction } from '../queries/use-action.ts';
import { Button, clipped, Dialog, Faint, IconButton, Notice, Select, TextField } from '../ui/index.ts';
import styles from './metadata.module.css';

/** Gives a run's corpus more keys. Open it with `useDialog`. */
export function MetadataDialog({ run, found }: { run: string; found: RunKeys }) {
  const [added, setAdded] = useState<Added | null>(null);
  const [sheet, setSheet] = useState<{ file: Upload; encoding: string } | null>(null);
  const [remedy, setRemedy] = useState<Remedy>();
  const [removing, setRemoving] = useState<string | null>(null);
  const fromIds = useFromIds(found);
  const action = useAction(
    async (act: () => Promise<Added | null>) => {
      setAdded(null);
      setRemedy(undefined);
      setAdded(await act());
    },
    (error) => setRemedy(remedyOf(error)),
  );
  function read(file: Upload, encoding = 'utf-8'): Promise<Added> {
    setSheet({ file, encoding });
    return engine.addSheet({ run, file, encoding });
  }
  async function pickSheet(): Promise<Added | null> {
    const file = (await pickFiles()).at(0);
    return file ? read(await uploadFile(file)) : null;
  }

  return (
    <Dialog
      title="Add metadata"
      description="New keys stay with this run’s sentences, and work like the corpus’s own."
      action="Add the key"
      disabled={!fromIds.asked}
      staysOpen
      dismissal="Close"
      onSubmit={() => action.start(() => engine.addKeyFromIds({ run, ...fromIds.asked! }))}
    >
      <section className={styles.source}>
        <h3>From a spreadsheet</h3>
        <Faint>CSV, TSV or xlsx, with a header, and a column that names the documents or files.</Faint>
        <div className={styles.controls}>
          <Button icon={FileSpreadsheet} onClick={() => action.start(pickSheet)}>
            Choose a spreadsheet…
          </Button>
          {sheet && (
            <EncodingField
              remedy={remedy}
              value={sheet.encoding}
              onChange={(encoding) => action.start(() => read(sheet.file, encoding))}
            />
          )}
        </div>
      </section>
      {fromIds.fields}
      {action.failure && <Notice tone="error">{action.failure}</Notice>}
      {added && <Notice>{added.notes.join('\n')}</Notice>}
      {added?.report && <ReportDetails report={added.report} />}
      {found.added.length > 0 && (
        <ul className={styles.added} aria-label="Added keys">
          {found.added.map(({ key, source }) => (
            <li key={key}>
              <span>
                <strong>{key}</strong> <Faint>from {source}</Faint>
              </span>
              {removing === key ? (
                <Button
                  variant="danger"
                  onClick={() => action.start(() => engine.removeKey({ run, key }).then(() => null))}
                >
                  Remove {key}
                </Button>
              ) : (
                <IconButton icon={Trash2} label={`Remove ${key}…`} onClick={() => setRemoving(key)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

const MOST_PARTS = 8;
const ID_KEYS = ['document', 'file'] as const;

/** The fields for a key that is cut from the names, and what they ask for once they are filled. */
function useFromIds(found: RunKeys) {
  const choices = ID_KEYS.flatMap((by) => {
    const ids = found.keys.find(({ key }) => key === by)?.values.flatMap(({ value }) => value || []) ?? [];
    const parts = ids.map(partsOfId);
    const varying = Array.from({ length: MOST_PARTS }, (_, at) => ({
      by,
      part: at + 1,
      examples: [...new Set(parts.flatMap((its) => its.at(at) ?? []))],
    })).filter(({ examples }) => examples.length > 1);
    return ids.length > 1 ? [...varying, { by, part: 0, examples: ids }] : [];
  }).map((choice) => ({
    ...choice,
    value: `${choice.by} ${choice.part}`,
    label: clipped(
      `${choice.by}, ${choice.part ? `part ${choice.part}` : 'by a pattern'}: ${choice.examples.slice(0, 4).join(', ')}`,
      56,
    ),
  }));
  const [wanted, setWanted] = useState('');
  const [key, setKey] = useState('');
  const [pattern, setPattern] = useState('');
  const chosen = choices.find(({ value }) => value === wanted) ?? choices.at(0);
  if (!chosen) return { fields: null, asked: null };
  const isReady = key.trim() !== '' && (chosen.part > 0 || pattern !== '');
  const fields = (
    <section className={styles.source}>
      <h3>From the documents’ names</h3>
      <Select label="Take" options={choices} value={chosen.value} onChange={setWanted} />
      {chosen.part === 0 && (
        <TextField
          label="Regular expression"
          placeholder="\d{4}"
          help="Its first group is taken, or else all that it finds."
          value={pattern}
          onChange={setPattern}
        />
      )}
      <TextField label="As the key" placeholder="level" value={key} onChange={setKey} />
    </section>
  );
  return { fields, asked: isReady ? { key, by: chosen.by, part: chosen.part || pattern } : null };
}
