import { ArrowRight, ChevronDown, type LucideIcon, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { Button, Menu, MenuItem } from '../../ui/index.ts';
import type { NumberedReading } from './reading-parts.ts';
import styles from './entry.module.css';

interface ReadingMenuProps {
  icon: LucideIcon;
  /** Those to choose from. */
  readings: NumberedReading[];
  onChoose: (reading: string) => void;
  /** With this, it also offers a new reading. */
  onNew?: () => void;
  disabled?: boolean;
  children: ReactNode;
}

/** A button that asks for a reading. */
export function ReadingMenu({ icon, readings, onChoose, onNew, disabled, children }: ReadingMenuProps) {
  return (
    <Menu
      trigger={
        <Button variant="quiet" icon={icon} disabled={disabled === true || (readings.length === 0 && !onNew)}>
          {children} <ChevronDown aria-hidden />
        </Button>
      }
    >
      <div className={styles.choices}>
        {onNew && (
          <MenuItem icon={Plus} onSelect={onNew}>
            A new reading
          </MenuItem>
        )}
        {readings.map(({ id, number, name, pattern }) => (
          <MenuItem key={id} icon={ArrowRight} onSelect={() => onChoose(id)}>
            <strong className={styles.number}>{number}</strong>
            <span className={styles.line}>
              <NamedPattern name={name} parts={pattern} />
            </span>
          </MenuItem>
        ))}
      </div>
    </Menu>
  );
}
