import { Eraser } from 'lucide-react';
import { editEntry } from '../../notes/index.ts';
import { IconButton, Menu, MenuItem } from '../../ui/index.ts';

/** It takes two steps, since Undo lasts only as long as the window. */
export function ResetEntry({ run, verb, what }: { run: string; verb: string; what: string }) {
  return (
    <Menu trigger={<IconButton icon={Eraser} label={`Start ${what} again`} />}>
      <MenuItem icon={Eraser} onSelect={() => void editEntry(run, verb, { kind: 'reset' })}>
        Remove all its edits, names and notes
      </MenuItem>
    </Menu>
  );
}
