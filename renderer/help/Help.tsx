import { Dialog } from 'radix-ui';
import { lazy, Suspense } from 'react';
import { LoadingState, Modal, useWindowEvent } from '../ui/index.ts';
import { Rescue } from '../ui/Rescue.tsx';
import { closeHelp, isHelpOpen, openHelp, useTrail } from './trail.ts';
import styles from './help.module.css';

// The manual is a script of its own, which is read when it is first wanted.
const Manual = lazy(async () => ({ default: (await import('./Manual.tsx')).Manual }));

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'F1') return;
  event.preventDefault();
  if (isHelpOpen()) closeHelp();
  else openHelp();
}

export function Help() {
  const visit = useTrail(({ visits }) => visits.at(-1));
  useWindowEvent('keydown', onKeyDown);

  if (!visit) return null;
  return (
    <Modal onClose={closeHelp} className={styles.help} aria-describedby={undefined}>
      <Dialog.Title hidden>Help</Dialog.Title>
      <Rescue title="The manual cannot be shown">
        <Suspense fallback={<LoadingState label="Opening the manual…" />}>
          <Manual visit={visit} />
        </Suspense>
      </Rescue>
    </Modal>
  );
}
