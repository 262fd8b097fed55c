import { Documents } from '../../evidence/Documents.tsx';
import { Chip, TupleDrawer } from '../../evidence/TupleDrawer.tsx';
import { AFTER_FIRST_DRAW, useEngine } from '../../queries/use-engine.ts';
import { usePages } from '../../queries/use-pages.ts';
import { select, useSelection } from '../../state/selection.ts';
import { Faint, Item, Word } from '../../ui/index.ts';

/** The tuples behind a cluster, narrowed to the selection. */
export function ClusterTuples({ run, cluster }: { run: string; cluster: number }) {
  const { verb, frame, slot, concept } = useSelection();
  const narrowed = {
    run,
    clusters: [cluster],
    verb,
    frame,
    ...(concept !== null && { slot, item: concept }),
  };
  const pages = usePages('listTuples', narrowed, AFTER_FIRST_DRAW);
  const sentences = useEngine('getSpread', narrowed, AFTER_FIRST_DRAW);
  const { frameName, filler } = pages.data ?? {};
  const chip = (part: 'verb' | 'frame' | 'concept') => ({
    label: `Clear the ${part}`,
    onClear: () => select({ [part]: null }),
  });
  const documents = !sentences.loading && <Documents spread={sentences.data?.spread} />;
  const note = sentences.data === null ? ' · no sentences' : documents;
  return (
    <TupleDrawer lists={[{ run, pages }]} note={note}>
      {verb !== null && (
        <Chip {...chip('verb')}>
          <Word>{verb}</Word>
        </Chip>
      )}
      {frameName && <Chip {...chip('frame')}>{frameName}</Chip>}
      {filler && (
        <Chip {...chip('concept')}>
          <Faint>{filler.slot}</Faint> <Item kind={filler.kind} name={filler.name} />
        </Chip>
      )}
    </TupleDrawer>
  );
}
