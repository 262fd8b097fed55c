import type { Desktop } from '../../core/engine/api/desktop.ts';

export interface LineEvents {
  onOpen: (send: (message: Uint8Array) => void) => void;
  onMessage: (message: Uint8Array) => void;
  /** The line ended or never opened. The reason is for the user. */
  onClose: (reason: string) => void;
}

/** What differs between the desktop app and a browser. */
export interface Host extends Partial<
  Pick<Desktop, 'choosePython' | 'setUnsaved' | 'showTheme' | 'onCommand'>
> {
  connect(events: LineEvents): void;
  /** Whether a lost engine is replaced by a new one, and not just waited for. */
  restartsEngine: boolean;
  /** True in an exported page, where nothing can be named, corrected or trained. */
  readOnly?: true;
  /** False if the user called it off. */
  saveFile(fileName: string, bytes: Uint8Array): Promise<boolean>;
}
