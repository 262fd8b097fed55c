import type { ReactNode } from 'react';
import { ProgressBar } from '../../ui/index.ts';
import styles from './data.module.css';

export function DataProgress({
  label,
  share,
  children,
}: {
  label: string;
  share: number;
  children?: ReactNode;
}) {
  return (
    <div className={styles.progress}>
      <p>{label}</p>
      <ProgressBar label={label} share={share} />
      {children}
    </div>
  );
}
