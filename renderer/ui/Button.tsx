import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Tooltip } from './Tooltip.tsx';
import styles from './Button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  /** One primary button for each screen or dialog. */
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, className, children, ...props }: ButtonProps) {
  return (
    <button type="button" className={clsx(styles.button, styles[variant], className)} {...props}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  icon: LucideIcon;
  /** Its accessible name, and its tooltip. */
  label: string;
  shortcut?: string;
}

export function IconButton({ label, shortcut, className, ...props }: IconButtonProps) {
  return (
    <Tooltip content={shortcut ? `${label} (${shortcut})` : label}>
      <Button variant="quiet" aria-label={label} className={clsx(styles.square, className)} {...props} />
    </Tooltip>
  );
}
