import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import type { SlotDetail } from '../../core/engine/api/clusters.ts';
import { ExportMenu } from '../export/ExportMenu.tsx';
import { Fillers } from '../patterns/Pattern.tsx';
import { openWord } from '../state/selection.ts';
import { Badge, Item, Link } from '../ui/index.ts';
import type { Tree } from './PreferenceTree.tsx';
import { type SlotFacts, treeTable } from './tree-table.ts';
import { TreeFigure } from './TreeFigure.tsx';
import styles from './slot.module.css';

const MOST_FILLERS = 3;
const ROOMY_TABS = 3;

interface SlotTabsProps {
  label: string;
  slots: SlotDetail['slots'];
  /** The one chosen last, even before its tree has come: choosing the current tab does nothing. */
  current: number;
  onChange: (slot: number) => void;
  tools: ReactNode;
  children: ReactNode;
}

/** A tab for each slot, with what it prefers. */
export function SlotTabs({ label, slots, current, onChange, tools, children }: SlotTabsProps) {
  return (
    <Tabs.Root
      className={styles.slots}
      value={String(current)}
      onValueChange={(slot) => onChange(Number(slot))}
    >
      <Tabs.List className={styles.tabs} aria-label={label}>
        {slots.map(({ name, fillers, thin }, slot) => (
          <Tabs.Trigger key={slot} value={String(slot)}>
            <strong>{name}</strong> {thin && <Badge tone="warning">thin</Badge>}{' '}
            {fillers.length > 0 ? (
              <Fillers fillers={fillers.slice(0, MOST_FILLERS)} glossed />
            ) : (
              slots.length <= ROOMY_TABS && 'no clear preference'
            )}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content className={styles.slot} value={String(current)} tabIndex={-1}>
        <div className={styles.tools}>{tools}</div>
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}

/** `complete` gives the tree with its nouns, which may not have come yet. */
export function TreeExport({ facts, complete }: { facts: SlotFacts; complete: () => Promise<Tree> }) {
  return (
    <ExportMenu
      name={facts.title}
      figure={async () => <TreeFigure facts={facts} tree={await complete()} />}
      table={async () => treeTable(facts, await complete())}
    />
  );
}

/** Leads to the page of the chosen row. */
export function RowLink({ rows, chosen }: { rows: Tree['rows']; chosen: number | null }) {
  const row = rows.filter((each) => each.kind !== 'remainder').find(({ item }) => item === chosen);
  if (!row) return null;
  return (
    <>
      {' · '}
      <Link onOpen={() => openWord({ kind: row.kind === 'concept' ? 'concept' : 'noun', key: row.key })}>
        Open <Item kind={row.kind} name={row.name} />
      </Link>
    </>
  );
}
