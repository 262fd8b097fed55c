import { RE2JS, RE2JSException } from 're2js';
import { UserError } from '../base/user-error.ts';

const MAX_PATTERN_LENGTH = 500;

/** A user's regular expression. RE2 takes time in proportion to the text, whatever the pattern. */
export function compilePattern(pattern: string): RE2JS {
  if (pattern.length > MAX_PATTERN_LENGTH)
    throw new UserError(`A pattern may have ${MAX_PATTERN_LENGTH} characters at most.`);
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = error.message.replace('error parsing regexp: ', '');
    throw new UserError(`"${pattern}" is no regular expression that can be used: ${cause}.`);
  }
}
