import type { CorpusPart } from '../../../core/engine/api/corpus.ts';
import { editData } from '../../files/chosen-data.ts';
import { formatCounted, Select } from '../../ui/index.ts';
import styles from './data.module.css';

export function DataParts({ parts, shown }: { parts: CorpusPart[]; shown: number }) {
  return (
    <div className={styles.controls}>
      <span>Train makes a run for each of the {parts.length} parts.</span>
      <Select
        inline
        label="Preview"
        options={parts.map(({ name, tokens }, at) => ({
          value: String(at),
          label: `${name} (${formatCounted(tokens, 'word')})`,
        }))}
        value={String(shown)}
        onChange={(at) => editData({ part: Number(at) })}
      />
    </div>
  );
}
