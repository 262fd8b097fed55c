import { Dialog } from 'radix-ui';
import { lazy, Suspense, useEffect } from 'react';
import { LoadingState, Modal } from '../ui/index.ts';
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
  const { visits, opener } = useTrail();
  const visit = visits.at(-1);
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  if (!visit) return null;
  return (
    <Modal
      onClose={closeHelp}
      className={styles.help}
      aria-describedby={undefined}
      onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
    >
      <Dialog.Title hidden>Help</Dialog.Title>
      <Rescue title="The manual cannot be shown">
        <Suspense fallback={<LoadingState label="Opening the manual…" />}>
          <Manual visit={visit} />
        </Suspense>
      </Rescue>
    </Modal>
  );
}
