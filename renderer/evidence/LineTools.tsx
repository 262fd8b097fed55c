import { ArrowDownWideNarrow, Dices } from 'lucide-react';
import { type LinePage, MOST_FILTER_LETTERS } from '../../core/engine/api/sentences.ts';
import { formatCount, IconButton, SearchField, Select } from '../ui/index.ts';
import { type LineSettings, nameOf, ordersFor } from './line-settings.ts';
import styles from './concordance.module.css';

const SAMPLE_SIZES = [25, 50, 100, 250, 500, 1000];
const FILTER_HELP =
  'Keeps the sentences that hold this text. A space before or after it stands for the edge of a word. With ! in front, it keeps the others.';

interface LineToolsProps {
  page: LinePage;
  settings: LineSettings;
  onChange: (change: Partial<LineSettings>) => void;
}

export function LineTools({ page, settings, onChange }: LineToolsProps) {
  const { text, order, commonestFirst, sample } = settings;
  const orders = new Map(ordersFor(page, order).map((each) => [nameOf(each), each]));
  const seed = sample?.seed ?? 1;
  return (
    <>
      <SearchField
        label="Filter lines"
        title={FILTER_HELP}
        maxLength={MOST_FILTER_LETTERS}
        value={text}
        onChange={(typed) => onChange({ text: typed })}
      />
      <Select
        inline
        label="Sort"
        value={nameOf(order)}
        options={Array.from(orders.keys(), (name) => ({ value: name, label: name }))}
        onChange={(name) => onChange({ order: orders.get(name) })}
      />
      <IconButton
        icon={ArrowDownWideNarrow}
        label="Commonest first"
        className={styles.switch}
        aria-pressed={commonestFirst}
        disabled={order.by === 'corpus' || order.by === 'share'}
        onClick={() => onChange({ commonestFirst: !commonestFirst })}
      />
      <Select
        inline
        label="Sample"
        value={String(sample?.size ?? '')}
        options={[
          { value: '', label: 'all' },
          ...SAMPLE_SIZES.map((size) => ({ value: String(size), label: formatCount(size) })),
        ]}
        onChange={(size) => onChange({ sample: size ? { size: Number(size), seed } : null })}
      />
      <IconButton
        data-repeats
        icon={Dices}
        label="Draw another sample"
        disabled={!sample || page.matching <= sample.size}
        onClick={() => onChange({ sample: sample && { ...sample, seed: seed + 1 } })}
      />
    </>
  );
}
