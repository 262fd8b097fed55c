import type { z } from 'zod';

/** One method of the engine: the schema that checks its input, and the type of its answer. */
export interface ApiMethod<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** Never set: it only carries the type. */
  output?: Output;
}

export function method<Input extends z.ZodType>(input: Input) {
  return { returns: <Output>(): ApiMethod<Input, Output> => ({ input }) };
}

/** What a host calls. */
export type Calls<Methods extends Record<string, ApiMethod>> = {
  [Name in keyof Methods]: Methods[Name] extends ApiMethod<infer Input, infer Output>
    ? (input: z.input<Input>) => Promise<Output>
    : never;
};

/** What the engine implements: the input has been checked and has its defaults. */
export type Handlers<Methods extends Record<string, ApiMethod>> = {
  [Name in keyof Methods]: Methods[Name] extends ApiMethod<infer Input, infer Output>
    ? (input: z.output<Input>) => Output | Promise<Output>
    : never;
};

export interface Page<Item> {
  /** How many items there are in all pages. */
  total: number;
  items: Item[];
}
