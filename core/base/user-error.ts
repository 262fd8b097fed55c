/** A file may have a "word" of a million letters. Its message keeps this much of either end. */
const KEPT_AT_EACH_END = 900;

/**
 * What a window can offer besides the message. `encoding`: the file may open in another one. `parse`: a corpus lacks
 * annotation, but its words can be parsed. `texts`: a folder holds no corpus, but texts.
 */
export type Remedy = 'encoding' | 'parse' | 'texts';

/**
 * A failure that the user can mend. Its message names the cause and is shown as it stands. It may quote a
 * stranger's file, and so loses the control characters that would steer a terminal.
 */
export class UserError extends Error {
  override name = 'UserError';
  /** It crosses threads and the wire, and an error that rewords its `cause` keeps it. */
  readonly code: Remedy | undefined;

  constructor(message: string, options?: ErrorOptions & { code?: Remedy }) {
    const isLong = message.length > 2 * KEPT_AT_EACH_END + 1;
    const short = isLong
      ? `${message.slice(0, KEPT_AT_EACH_END)}…${message.slice(-KEPT_AT_EACH_END)}`
      : message;
    super(short.replace(/(?![\t\n])\p{Cc}/gu, '\ufffd'), options);
    this.code = options?.code ?? remedyOf(options?.cause);
  }
}

export function remedyOf(error: unknown): Remedy | undefined {
  return error instanceof UserError ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
