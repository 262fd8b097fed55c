import { ChevronUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { setDisplay } from '../state/display.ts';
import styles from './drawer.module.css';

/** What shows of a drawer while it is shut: its switch, then chips, and in a `<p>` its counts. */
export function DrawerBar({
  shown,
  disabled,
  children,
}: {
  shown: boolean;
  disabled?: boolean;
  children: ReactNode;
}) {
  return (
    <header className={styles.bar}>
      <button
        type="button"
        className={styles.toggle}
        aria-expanded={shown}
        disabled={disabled}
        onClick={() => setDisplay({ evidenceShown: !shown })}
      >
        <ChevronUp aria-hidden /> Tuples
      </button>
      {children}
    </header>
  );
}

/** Something that the tuples are narrowed to. `label` names its button. */
export function Chip({
  label,
  onClear,
  children,
}: {
  label: string;
  onClear: () => void;
  children: ReactNode;
}) {
  return (
    <span className={styles.chip}>
      <span>{children}</span>
      <button type="button" aria-label={label} onClick={onClear}>
        <X aria-hidden />
      </button>
    </span>
  );
}
