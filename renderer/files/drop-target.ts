import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';

interface DropTarget {
  /** The field that the files go to. */
  label: string;
  take: (files: File[]) => void;
}

/** What takes dropped files in place of the usual opening, if anything does. */
export const useDropTarget = create<{ target: DropTarget | null }>(() => ({ target: null }));

/** Takes the window's dropped files while its component is mounted, and `label` is not null. */
export function useDrops(label: string | null, onDrop: DropTarget['take']): void {
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    if (label === null) return undefined;
    useDropTarget.setState({ target: { label, take: (files) => take(files) } });
    return () => useDropTarget.setState({ target: null });
  }, [label]);
}
