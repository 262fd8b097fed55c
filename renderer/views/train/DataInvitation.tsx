import { FileUp, FolderOpen } from 'lucide-react';
import { chooseTexts } from '../../files/chosen-texts.ts';
import { openFiles } from '../../files/open-files.ts';
import { pickFiles, pickFolder } from '../../files/uploads.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { Button, EmptyState, IconButton, Notice, toastError } from '../../ui/index.ts';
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
  const unfinished = useEngine('unfinishedTexts', {}).data;
  return (
    <div className={styles.invitation}>
      {unfinished && (
        <Notice>
          Verbscope ended while it was parsing {unfinished.name}.{' '}
          <Button onClick={() => void chooseTexts(unfinished).catch(toastError)}>Go on</Button>
        </Notice>
      )}
      <EmptyState
        icon={FileUp}
        title="Drop texts, a corpus or a tuple file here"
        actions={
          <>
            <Button variant="primary" onClick={chooseFiles}>
              Choose a file…
            </Button>
            <Button onClick={chooseFolder}>Choose a folder…</Button>
          </>
        }
      >
        Texts are txt, docx, PDF, HTML, TEI or spreadsheets, and a corpus is CoNLL or vertical files: alone,
        or in a folder or zip file. A tuple file is a table like this, as text or as a workbook, or LSC’s
        data.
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
