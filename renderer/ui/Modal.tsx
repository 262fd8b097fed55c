import { Dialog } from 'radix-ui';
import styles from './overlay.module.css';

/** Covers the window while it is mounted. A click beside it closes it, and so does Escape. */
export function Modal({ onClose, ...content }: Dialog.DialogContentProps & { onClose: () => void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Radix's own overlay injects a style element, which the content security policy forbids. */}
        <div className={styles.scrim} aria-hidden onClick={onClose} />
        {/* Radix would also close it at the second press of the double click that opened it. */}
        <Dialog.Content {...content} onPointerDownOutside={(event) => event.preventDefault()} />
      </Dialog.Portal>
    </Dialog.Root>
  );
}
