import { useState } from 'react';
import type { Upload } from '../../../core/engine/api/files.ts';
import { type Role, ROLES } from '../../../core/engine/api/texts.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { Button, Dialog, Select } from '../../ui/index.ts';
import styles from './parsers.module.css';

const LABELS: Record<Role, string> = {
  id: 'Word’s number',
  form: 'Word',
  lemma: 'Lemma',
  upos: 'Universal tag',
  xpos: 'Penn or STTS tag',
  feats: 'Features',
  head: 'Head’s number',
  offset: 'Distance to head',
  deprel: 'Relation',
  misc: 'Spacing and entities',
  '-': 'Not read',
};
const OPTIONS = ROLES.map((value) => ({ value, label: LABELS[value] }));

interface ColumnsProps {
  files: Upload[];
  encoding: string;
  chosen: Role[] | undefined;
  onChange: (columns: Role[]) => void;
}

/** What the columns of a vertical or older CoNLL file hold. It shows nothing for CoNLL-U. */
export function ColumnsChoice({ files, encoding, chosen, onChange }: ColumnsProps) {
  const proposed = useEngine('proposeColumns', { files, encoding }, EXACT).data;
  const [roles, setRoles] = useState<Role[]>();
  if (!proposed) return null;
  // A role belongs to one column.
  const assign = (role: Role, column: number) =>
    setRoles(roles?.map((old, at) => (at === column ? role : old === role ? '-' : old)));
  return (
    <>
      <Button onClick={() => setRoles(chosen ?? proposed.roles)}>Columns…</Button>
      {roles && (
        <Dialog
          title="Columns"
          description="What each column holds, beside its first values."
          action="Read again"
          onClose={() => setRoles(undefined)}
          onSubmit={() => {
            onChange(roles);
            setRoles(undefined);
          }}
        >
          <ul className={styles.columns}>
            {roles.map((role, at) => (
              <li key={at}>
                <Select
                  inline
                  label={`Column ${at + 1}`}
                  options={OPTIONS}
                  value={role}
                  onChange={(next) => assign(next, at)}
                />
                <samp>{proposed.sample.map((cells) => cells[at]).join(' · ')}</samp>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
