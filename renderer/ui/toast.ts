import { create } from 'zustand';
import { messageOf } from '../../core/engine/api/files.ts';

export interface Toast {
  id: number;
  message: string;
  /** An error stays until it is dismissed. */
  tone?: 'error';
  action?: { label: string; run: () => void };
}

export const useToasts = create<{ toasts: Toast[]; lastId: number }>(() => ({ toasts: [], lastId: 0 }));

/** A message without an action is not shown twice at once. */
export function toast(message: string, options: Pick<Toast, 'tone' | 'action'> = {}): void {
  useToasts.setState(({ toasts, lastId }) => ({
    toasts: [
      ...toasts.filter((other) => other.action || other.message !== message),
      { id: lastId + 1, message, ...options },
    ],
    lastId: lastId + 1,
  }));
}

export { messageOf };

/** For `promise.catch(toastError)`. */
export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'error' });
}

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.id !== id) }));
}

/** Says what was done, and offers to take it back. */
export function toastUndoable(message: string, undo: () => unknown): void {
  toast(message, {
    action: { label: 'Undo', run: () => void Promise.resolve().then(undo).catch(toastError) },
  });
}
