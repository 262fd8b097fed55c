import { messageOf, UserError } from '../base/user-error.ts';

const OUT_OF_MEMORY = 'There was not enough memory. Use fewer clusters, or filter the data more.';
const FAILED_ALLOCATION = /allocation failed|could not allocate memory|out of memory/i;

const CAUSES = new Map([
  ['ENOSPC', 'The disk is full. Make room on it and try again.'],
  ['EDQUOT', 'Your disk quota is used up. Make room and try again.'],
  ['EFBIG', 'The disk, or a limit on your account, allows no file of this size.'],
  ['EROFS', 'The disk is read-only.'],
  ['EIO', 'The disk failed or was disconnected.'],
  ['ERR_WORKER_OUT_OF_MEMORY', OUT_OF_MEMORY],
  ['ERR_MEMORY_ALLOCATION_FAILED', OUT_OF_MEMORY],
]);

/** What to tell the user of an error. One that is not theirs to mend is logged too. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const cause = error instanceof Error && causeOf(error);
  if (cause) return cause;
  console.error(error);
  return messageOf(error);
}

function causeOf(error: Error & { code?: string; path?: string }): string | undefined {
  const { code = '', path, message } = error;
  if (error instanceof RangeError && FAILED_ALLOCATION.test(message)) return OUT_OF_MEMORY;
  if (path && code === 'ENOENT') return `${path} is not there. It may have been moved or deleted just now.`;
  if (!path || (code !== 'EACCES' && code !== 'EPERM')) return CAUSES.get(code);
  const folder = path.replace(/[\\/][^\\/]*$/, '');
  return `The folder ${folder} is read-only, or what it holds is closed to you. Change its permissions and try again.`;
}
