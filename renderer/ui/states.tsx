import { CircleAlert, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { Button } from './Button.tsx';
import styles from './states.module.css';

const NOTICE_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

/** A message that stays in the page, beside what it is about. */
export function Notice({ tone = 'info', children }: PropsWithChildren<{ tone?: keyof typeof NOTICE_ICONS }>) {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : 'note'}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** Why it is empty, or what to do. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps) {
  return (
    <div className={styles.state}>
      {Icon && <Icon aria-hidden />}
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** It fades in after a moment, so that a quick answer never flashes it. */
export function LoadingState({ label }: { label: string }) {
  return (
    <output className={styles.loading}>
      <LoaderCircle aria-hidden />
      {label}
    </output>
  );
}

export function ErrorState({ title, message, retry }: { title: string; message: string; retry: () => void }) {
  return (
    <EmptyState icon={CircleAlert} title={title} actions={<Button onClick={retry}>Try again</Button>}>
      <span role="alert">{message}</span>
    </EmptyState>
  );
}
