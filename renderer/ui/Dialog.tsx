import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Modal } from './Modal.tsx';
import styles from './overlay.module.css';

interface DialogProps {
  title: string;
  description?: string;
  /** The label of the button that submits, as Enter does. */
  action: string;
  /** The label of the button that closes it. */
  dismissal?: string;
  /** Whether submitting throws work away. The button then does not invite a click. */
  destroys?: boolean;
  disabled?: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** What gets the focus back. A menu item will be gone by then, so it is the menu's button. */
function findOpener(): Element | null {
  const menuButton = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : document.activeElement;
}

/** A modal form, open while it is mounted. */
export function Dialog(props: DialogProps) {
  const {
    title,
    description,
    action,
    dismissal = 'Cancel',
    destroys,
    disabled,
    onSubmit,
    onClose,
    children,
  } = props;
  const [opener] = useState(findOpener);
  return (
    <Modal
      onClose={onClose}
      className={styles.dialog}
      {...(!description && { 'aria-describedby': undefined })}
      onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <header>
          <Radix.Title>{title}</Radix.Title>
          {description && <Radix.Description>{description}</Radix.Description>}
        </header>
        {children}
        <footer>
          <Button onClick={onClose}>{dismissal}</Button>
          <Button type="submit" variant={destroys ? 'danger' : 'primary'} disabled={disabled}>
            {action}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
