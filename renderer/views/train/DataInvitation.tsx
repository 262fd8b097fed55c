import { FileUp, FolderOpen } from 'lucide-react';
import { openFiles } from '../../files/open-files.ts';
import { pickFiles, pickFolder } from '../../files/uploads.ts';
import { Button, EmptyState, IconButton, toastError } from '../../ui/index.ts';
import styles from './data.module.css';

const SAMPLE = [
  'frequency verb frame heads',
  '12 drink subj:obj girl tea',
  '3 sleep subj:pp-in cat basket',
  '5 sleep subj <PERSON>',
];

const chooseFiles = () => void pickFiles().then(openFiles);
const chooseFolder = () => void pickFolder().then(openFiles, toastError);

export function ChooseButtons() {
  return (
    <>
      <Button onClick={chooseFiles}>Choose a file…</Button>
      <IconButton icon={FolderOpen} label="Choose a folder…" onClick={chooseFolder} />
    </>
  );
}

export function DataInvitation() {
  return (
    <div className={styles.invitation}>
      <EmptyState
        icon={FileUp}
        title="Drop a corpus or a tuple file here"
        actions={
          <>
            <Button variant="primary" onClick={chooseFiles}>
              Choose a file…
            </Button>
            <Button onClick={chooseFolder}>Choose a folder…</Button>
          </>
        }
      >
        A corpus is one or many CoNLL-U files, as UDPipe and Stanza write them, or a folder or zip file of
        them. A tuple file is a table like this, as text or as a workbook, or LSC’s data.
      </EmptyState>
      <table className={styles.sample} aria-label="An example of a tuple file">
        <tbody>
          {SAMPLE.map((line) => (
            <tr key={line}>
              {line.split(' ').map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
