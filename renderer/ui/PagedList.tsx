import type { ReactNode } from 'react';
import type { Page } from '../../core/engine/api/method.ts';
import { Answered, type Awaitable } from './Answered.tsx';
import { VirtualList } from './VirtualList.tsx';

/** The part of a long list that is held. Hand `listKey` and `onRange` to the VirtualList. */
export interface Pages<Answer, Row> extends Awaitable<Answer> {
  loading: boolean;
  listKey: string | undefined;
  itemAt: (index: number) => Row | undefined;
  /** Among the rows held, or -1. */
  indexOf: (matches: (row: Row) => boolean) => number;
  onRange: (first: number) => void;
}

interface PagedListProps<Row> {
  label: string;
  pages: Pages<Page<unknown>, Row>;
  rowHeight: number;
  rowClassName: string;
  selected: number;
  onSelect: (row: Row) => void;
  onOpen: (row: Row) => void;
  children: (row: Row) => ReactNode;
}

/** A list that loads by the page. A row that has not come yet is blank, and does nothing. */
export function PagedList<Row>({ pages, onSelect, onOpen, children, ...list }: PagedListProps<Row>) {
  const ifThere =
    <Result,>(act: (row: Row) => Result) =>
    (index: number) => {
      const row = pages.itemAt(index);
      return row && act(row);
    };
  return (
    <Answered query={pages} what={`the ${list.label.toLowerCase()}`}>
      {({ total }) => (
        <VirtualList
          {...list}
          listKey={pages.listKey}
          count={total}
          onSelect={ifThere(onSelect)}
          onOpen={ifThere(onOpen)}
          onRange={pages.onRange}
        >
          {ifThere(children)}
        </VirtualList>
      )}
    </Answered>
  );
}
