import { InvalidArgumentError, Option } from 'commander';
import { UserError } from '../base/user-error.ts';

/** What every command that reads and writes files takes. */
export interface FileFlags {
  encoding?: string;
  force?: boolean;
}

export function example(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  verbscope ${call}`).join('\n')}`;
}

export function wholeNumber(least: number, most = 100_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function probability(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

/** Checks `--index` and `--shares`. By default there is a share for each of the `items`. */
export function shareCount({ index, shares }: { index?: number; shares?: number }, items: number): number {
  if (index === undefined && shares !== undefined)
    throw new UserError('--shares needs --index, to say which share is this one.');
  const count = shares ?? items;
  if (index !== undefined && index >= count)
    throw new UserError(`--index must be from 0 to ${count - 1}, since there are ${count} shares.`);
  return count;
}

export const outputOption = (what: string) => new Option('-o, --output <file>', what).makeOptionMandatory();
