import { FileDown } from 'lucide-react';
import { useState } from 'react';
import { useDropTarget } from '../files/drop-target.ts';
import { EncodingDialog } from '../files/EncodingDialog.tsx';
import { openFiles } from '../files/open-files.ts';
import { droppedFiles } from '../files/uploads.ts';
import { EmptyState, toastError, useWindowEvent } from '../ui/index.ts';
import styles from './shell.module.css';

/** A Verbscope model opens wherever it is dropped. */
async function handOver(files: File[]): Promise<void> {
  const { target } = useDropTarget.getState();
  if (target && !files.some(({ name }) => name.endsWith('.verbscope'))) target.take(files);
  else await openFiles(files);
}

function useFileDrag(
  type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
  react?: (dropped: DataTransfer) => void,
) {
  useWindowEvent(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    react?.(event.dataTransfer);
  });
}

/** Takes files that are dropped anywhere on the window, and asks what opening a file leaves open. */
export function DropZone() {
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);
  const { target } = useDropTarget();
  useFileDrag('dragenter', () => setDepth((old) => old + 1));
  useFileDrag('dragover');
  useFileDrag('dragleave', () => setDepth((old) => Math.max(old - 1, 0)));
  useFileDrag('drop', (dropped) => {
    setDepth(0);
    droppedFiles(dropped).then(handOver, toastError);
  });

  return (
    <>
      <EncodingDialog />
      {depth > 0 && (
        <div className={styles.dropZone}>
          <EmptyState icon={FileDown} title={target ? `Drop to add under “${target.label}”` : 'Drop to open'}>
            {target
              ? 'To train on a file, drop it on another view.'
              : 'A model is added to your runs, and a wordnet is imported. Texts, a corpus or a table are read for training.'}
          </EmptyState>
        </div>
      )}
    </>
  );
}
