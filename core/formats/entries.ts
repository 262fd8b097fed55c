import type { z } from 'zod';
import { wordsSchema } from '../base/stored-columns.ts';
import { parseStored } from './provenance.ts';
import { damaged } from './validate.ts';

/** An archive's entries, each checked for its type as it is taken. */
export class Entries {
  readonly all: Record<string, unknown>;

  constructor(all: Record<string, unknown>) {
    this.all = all;
  }

  has(key: string): boolean {
    return key in this.all;
  }

  json<Value>(key: string, schema: z.ZodType<Value>): Value {
    return parseStored(schema, this.all[key], `${key}.json`);
  }

  words(key: string): string[] {
    return this.json(key, wordsSchema);
  }

  array<Numbers>(key: string, Type: new (length: number) => Numbers): Numbers {
    const value = this.all[key];
    if (value instanceof Type) return value;
    throw damaged(`${key}.npy is missing or of the wrong type`);
  }
}
