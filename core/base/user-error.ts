/** A file may have a "word" of a million letters. Its message keeps this much of either end. */
const KEPT_AT_EACH_END = 900;

/**
 * A failure that the user can mend. Its message names the cause and is shown as it stands. It may quote a
 * stranger's file, and so loses the control characters that would steer a terminal.
 */
export class UserError extends Error {
  override name = 'UserError';

  constructor(message: string, options?: ErrorOptions) {
    const isLong = message.length > 2 * KEPT_AT_EACH_END + 1;
    const short = isLong
      ? `${message.slice(0, KEPT_AT_EACH_END)}…${message.slice(-KEPT_AT_EACH_END)}`
      : message;
    super(short.replace(/(?![\t\n])\p{Cc}/gu, '\ufffd'), options);
  }
}
