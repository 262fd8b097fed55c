import { UserError } from '../base/user-error.ts';
import type { Calls, Handlers, ApiMethod } from './api/method.ts';
import { describeFailure } from './failure.ts';

/** Puts each method's schema in front of its handler, and words its failures for the user. */
export function checked<Methods extends Record<string, ApiMethod>>(
  methods: Methods,
  handlers: Handlers<Methods>,
): Calls<Methods> {
  const calls = Object.entries(methods).map(([name, { input: schema }]) => {
    const handle = handlers[name] as (input: unknown) => unknown;
    const call = async (input: unknown) => {
      const { data, error } = schema.safeParse(input);
      if (error) {
        throw new UserError(
          error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
        );
      }
      try {
        return await handle(data);
      } catch (cause) {
        throw new UserError(describeFailure(cause), { cause });
      }
    };
    return [name, call];
  });
  return Object.fromEntries(calls) as Calls<Methods>;
}
