import { Dialog } from 'radix-ui';
import { useState } from 'react';
import styles from './overlay.module.css';

/** What gets the focus back. A menu item will be gone by then, so it is the menu's button. */
function findOpener(): Element | null {
  const menuButton = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : document.activeElement;
}

/** Covers the window while it is mounted. A click beside it closes it, and so does Escape. */
export function Modal({ onClose, ...content }: Dialog.DialogContentProps & { onClose: () => void }) {
  const [opener] = useState(findOpener);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Radix's own overlay injects a style element, which the content security policy forbids. */}
        <div className={styles.scrim} aria-hidden onClick={onClose} />
        {/* Radix would also close it at the second press of the double click that opened it. */}
        <Dialog.Content
          {...content}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          onPointerDownOutside={(event) => event.preventDefault()}
        />
      </Dialog.Portal>
    </Dialog.Root>
  );
}
