import type { ReadData } from '../../core/engine/api/corpus.ts';
import { formatCount, formatCounted, Notice } from '../ui/index.ts';
import styles from './files.module.css';

type Report = ReadData['report'];

export const MOST_FILES = 20;
const MOST_REASONS = 20;
const MOST_NAMES = 5;

export function hasDetails({ columns, remarks, warnings, passedOver, dropped }: Report): boolean {
  return [columns, remarks, warnings, passedOver, dropped].some((list) => list?.length);
}

/** How a table's columns were read, what was left out, and what looks wrong. */
export function ReportDetails({ report }: { report: Report }) {
  const { columns, notes = [], remarks = [], warnings = [], passedOver = [], dropped, unit } = report;
  return (
    <>
      {columns && <Columns columns={columns} notes={notes} />}
      {remarks.map((remark) => (
        <Notice key={remark.what}>
          {formatCounted(remark.count, remark.unit)} {remark.what}.
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <PassedOver files={passedOver} />
      {dropped.map(({ reason, count, examples }) => (
        <Notice key={reason} tone="warning">
          <strong>{formatCounted(count, unit)} dropped:</strong> {reason}
          <Examples
            count={count}
            items={examples.map(({ file, line, text }) => [`${file ? `${file}, ` : ''}line ${line}`, text])}
          />
        </Notice>
      ))}
    </>
  );
}

export function PassedOver({ files }: { files: NonNullable<Report['passedOver']> }) {
  if (files.length === 0) return null;
  const byReason = new Map<string, string[]>();
  for (const { name, reason } of files) byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
  // One damaged file must not be lost among hundreds of another kind.
  const items = [...byReason]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([reason, names]): [string, string] => {
      const more = names.length > MOST_NAMES ? ` and ${formatCount(names.length - MOST_NAMES)} more` : '';
      return [names.slice(0, MOST_NAMES).join(', ') + more, `${reason}.`];
    });
  return (
    <Notice tone="warning">
      <strong>{formatCounted(files.length, 'file')} passed over</strong>
      <Examples count={items.length} items={items.slice(0, MOST_REASONS)} />
    </Notice>
  );
}

function Columns({ columns, notes }: Required<Pick<Report, 'columns' | 'notes'>>) {
  return (
    <div className={styles.columns}>
      <dl aria-label="How the columns were read">
        {columns.map(({ heading, readAs }, at) => (
          <div key={at} className={readAs ? undefined : styles.unused}>
            <dt>{heading || `Column ${at + 1}`}</dt>
            <dd>{readAs ?? 'passed over'}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
    </div>
  );
}

function Examples({ count, items }: { count: number; items: [place: string, text: string][] }) {
  return (
    <ul className={styles.dropped}>
      {items.map(([place, text], at) => (
        <li key={at}>
          <span>{place}</span> <samp>{text}</samp>
        </li>
      ))}
      {count > items.length && (
        <li>
          <span>and {formatCount(count - items.length)} more</span>
        </li>
      )}
    </ul>
  );
}
