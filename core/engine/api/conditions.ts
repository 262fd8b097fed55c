import { z } from 'zod';
import type { Condition } from '../../corpus/condition.ts';

export { type Condition, writeConditions } from '../../corpus/condition.ts';
export { compareValues, quantityOf } from '../../corpus/value-order.ts';

const bound = z.string().optional();

const plain = z.object({
  key: z.string(),
  values: z.array(z.string()),
  ranges: z.array(z.object({ from: bound, to: bound, above: bound, below: bound })).optional(),
  pattern: z.string().optional(),
  exclude: z.boolean().optional(),
});

export const conditionSchema: z.ZodType<Condition, Condition> = plain.extend({
  onlyIf: z.array(plain).optional(),
});
