import { hashKey } from '@tanstack/react-query';
import { useState } from 'react';
import type { Page } from '../../core/engine/api/method.ts';
import type { Pages } from '../ui/PagedList.tsx';
import type { AnswerOf, InputOf, MethodName } from './cache.ts';
import { type Asking, useEngine } from './use-engine.ts';

const STEP = 100;

type PagedName = {
  [Name in MethodName]: AnswerOf<Name> extends Page<unknown> | null ? Name : never;
}[MethodName];
type RowOf<Answer> = Answer extends Page<infer Row> ? Row : never;

const listOf = (input: object) => hashKey([{ ...input, offset: undefined, limit: undefined }]);

/** A query for a long list, which holds only the rows around those in sight. */
export function usePages<Name extends PagedName>(
  method: Name,
  input: InputOf<Name> & object,
  asking?: Asking,
): Pages<AnswerOf<Name>, RowOf<AnswerOf<Name>>> & { input: InputOf<Name> } {
  const list = listOf(input);
  const [sight, setSight] = useState({ list, offset: 0 });
  const offset = sight.list === list ? sight.offset : 0;
  const { asked, ...query } = useEngine(method, { ...input, offset, limit: 2 * STEP }, asking);
  const items = (query.data as Page<RowOf<AnswerOf<Name>>> | null | undefined)?.items ?? [];
  const [listKey, first] = asked ? [listOf(asked), asked.offset] : [undefined, 0];
  return {
    ...query,
    input,
    listKey,
    itemAt: (index) => items[index - first],
    indexOf(matches) {
      const at = items.findIndex(matches);
      return at < 0 ? -1 : first + at;
    },
    onRange(top) {
      const wanted = top - (top % STEP);
      if (listKey === list && (sight.list !== list || wanted !== offset)) setSight({ list, offset: wanted });
    },
  };
}
