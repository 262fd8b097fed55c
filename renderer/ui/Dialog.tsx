import { Dialog as Radix } from 'radix-ui';
import { createContext, type ReactNode, use, useState } from 'react';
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
  /** Submitting closes it, unless it stays for an outcome. */
  staysOpen?: boolean;
  onSubmit: (close: () => void) => void;
  /** Only for one that `useDialog` has not opened. */
  onClose?: () => void;
  children: ReactNode;
}

const Closing = createContext(() => {});

/** Draw the first where it belongs. It is the dialog, from when the second is called until it is closed. */
export function useDialog(dialog: ReactNode): [drawn: ReactNode, open: () => void] {
  const [isOpen, setOpen] = useState(false);
  return [isOpen && <Closing value={() => setOpen(false)}>{dialog}</Closing>, () => setOpen(true)];
}

/** A modal form, open while it is mounted. */
export function Dialog({
  title,
  description,
  action,
  dismissal = 'Cancel',
  children,
  ...props
}: DialogProps) {
  const closeOpened = use(Closing);
  const { destroys, disabled, staysOpen, onSubmit, onClose = closeOpened } = props;
  return (
    <Modal
      onClose={onClose}
      className={styles.dialog}
      {...(!description && { 'aria-describedby': undefined })}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(onClose);
          if (!staysOpen) onClose();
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
