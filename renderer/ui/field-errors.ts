import type { ZodError } from 'zod';

/** A schema's complaints as sentences, by the field that each is about. */
export function errorsOf(error: ZodError | undefined): Partial<Record<string, string>> {
  const sentence = (message: string) => `${message[0].toUpperCase()}${message.slice(1)}.`;
  return Object.fromEntries(error?.issues.map(({ path, message }) => [path[0], sentence(message)]) ?? []);
}
