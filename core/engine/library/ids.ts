import { createHash, randomBytes } from 'node:crypto';

export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export function contentId(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 20);
}
