import { FilePlus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { TestSet } from '../../../core/engine/api/evaluate.ts';
import {
  CORPUS_EXTENSION,
  isFromFolder,
  type Remedy,
  remedyOf,
  type Upload,
} from '../../../core/engine/api/files.ts';
import { useDrops } from '../../files/drop-target.ts';
import { EncodingField } from '../../files/EncodingField.tsx';
import { hasDetails, ReportDetails } from '../../files/ReportDetails.tsx';
import { pickFiles, uploadFiles } from '../../files/uploads.ts';
import { refresh } from '../../queries/cache.ts';
import { engine } from '../../queries/engine.ts';
import { Button, IconButton, messageOf, Notice, Select, toastError, toastUndoable } from '../../ui/index.ts';
import { type SetChoice } from './test-sets.ts';
import styles from './evaluate.module.css';

export interface SetFieldProps {
  label: string;
  choice: SetChoice;
  /** What no choice means. */
  none?: string;
  /** The button that adds a file. */
  add: string;
  /** Files that are dropped on the window come here. */
  takesDrops?: boolean;
}

interface Refusal {
  files: Upload[];
  encoding: string;
  message: string;
  remedy: Remedy | undefined;
}

/** Chooses among the library's files of one kind, adds one, or removes one. It stands in a bar that wraps. */
export function SetField({ label, choice, none = 'None', add, takesDrops }: SetFieldProps) {
  const { kind, sets, chosen } = choice;
  const [reading, setReading] = useState(false);
  const [refused, setRefused] = useState<Refusal | null>(null);

  async function read(uploads: Upload[] | Promise<Upload[]>, encoding: string): Promise<void> {
    let files: Upload[] = [];
    setReading(true);
    try {
      files = await uploads;
      const id = await engine.addTestSet({ kind, file: files[0], others: files.slice(1), encoding });
      await refresh('testSets');
      choice.choose(id);
    } catch (error) {
      setRefused({ files, encoding, message: messageOf(error), remedy: remedyOf(error) });
    } finally {
      setReading(false);
    }
  }

  async function take(files: File[]): Promise<void> {
    setRefused(null);
    // As in the Train view, a folder is one corpus, and so are several held-out CoNLL-U files.
    const isPart = (file: File) =>
      isFromFolder(file) || (kind === 'heldOut' && CORPUS_EXTENSION.test(file.name));
    const sets = [files.filter(isPart), ...files.flatMap((file) => (isPart(file) ? [] : [[file]]))];
    for (const set of sets) if (set.length > 0) await read(uploadFiles(set), 'utf-8');
  }
  const pick = () => pickFiles().then(take);
  useDrops(takesDrops ? label : null, (files) => void take(files));

  const report = chosen?.report && hasDetails(chosen.report) ? chosen.report : null;
  return (
    <>
      <div className={styles.setField}>
        {sets.length > 0 && (
          <Select
            inline
            label={label}
            value={chosen?.id ?? ''}
            options={[
              { value: '', label: none },
              ...sets.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={choice.choose}
          />
        )}
        {chosen ? (
          <>
            <IconButton icon={FilePlus} label={add} disabled={reading} onClick={() => void pick()} />
            <IconButton
              icon={Trash2}
              label={`Remove ${chosen.name}`}
              onClick={() => void remove(chosen).catch(toastError)}
            />
          </>
        ) : (
          <Button icon={FilePlus} disabled={reading} onClick={() => void pick()}>
            {reading ? 'Reading…' : add}
          </Button>
        )}
      </div>
      {(refused || report) && (
        <div className={styles.messages}>
          {refused ? (
            <Notice tone="error">{refused.message}</Notice>
          ) : (
            report && <ReportDetails report={report} />
          )}
          {refused && refused.files.length > 0 && (
            <EncodingField
              remedy={refused.remedy}
              value={refused.encoding}
              onChange={(encoding) => {
                setRefused(null);
                void read(refused.files, encoding);
              }}
            />
          )}
        </div>
      )}
    </>
  );
}

async function remove({ id, name }: TestSet): Promise<void> {
  await engine.removeTestSet({ set: id });
  await refresh('testSets');
  toastUndoable(`Removed ${name}.`, () => engine.restoreTestSet({ set: id }).then(() => refresh('testSets')));
}
