import { Fragment } from 'react';
import type { Filler, PatternPart } from '../../core/engine/api/clusters.ts';
import { Faint, Item, Tooltip, Word } from '../ui/index.ts';
import styles from './pattern.module.css';

export function Pattern({ parts, glossed }: { parts: PatternPart[]; glossed?: boolean }) {
  return (
    <span className={styles.pattern}>
      {parts.map((part, at) => (
        <Fragment key={at}>
          {at > 0 && ' '}
          {part.kind === 'verb' && (
            <strong>
              <Word>{part.text}</Word>
            </strong>
          )}
          {part.kind === 'marker' && <Word>{part.text}</Word>}
          {part.kind === 'slot' && <OpenSlot name={part.text} />}
          {part.kind === 'fillers' && <Fillers fillers={part.fillers} glossed={glossed} />}
          {part.kind === 'fillers' && part.more && <Faint>{'\u2009/\u2009…'}</Faint>}
        </Fragment>
      ))}
    </span>
  );
}

export function OpenSlot({ name }: { name: string }) {
  return (
    <span title="A slot that prefers nothing in particular, or whose evidence is thin.">
      <Faint>{name}</Faint>
    </span>
  );
}

/** The name that the user gave, if any, before the pattern. */
export function NamedPattern({ name, parts }: { name: string; parts: PatternPart[] }) {
  return (
    <>
      {name && <strong className={styles.name}>{name}</strong>} <Pattern parts={parts} />
    </>
  );
}

export function Fillers({ fillers, glossed }: { fillers: Filler[]; glossed?: boolean }) {
  return fillers.map(({ kind, name, gloss }, at) => {
    const text = (
      <span>
        <Item kind={kind} name={name} />
      </span>
    );
    return (
      <span key={at} className={styles.filler}>
        {at > 0 && <Faint>{'\u2009/\u2009'}</Faint>}
        {glossed && gloss ? <Tooltip content={gloss}>{text}</Tooltip> : text}
      </span>
    );
  });
}
