import { holdsVerb, type NamedFeature } from '../../core/engine/api/contrast.ts';
import { OpenSlot } from '../patterns/Pattern.tsx';
import { Concept, Faint, spaced, Word } from '../ui/index.ts';

/** `clusterName` is the name that the user gave. */
export function FeatureName({ named, clusterName }: { named: NamedFeature; clusterName?: string }) {
  const {
    feature: { verb, slot, type, cluster },
    kind,
    name,
  } = named;
  const strong = (word: string) => (
    <strong>
      <Word>{word}</Word>
    </strong>
  );
  if (kind === 'cluster')
    return (
      <>
        <Faint>{cluster}</Faint> {clusterName && <strong>{clusterName} </strong>}
        <InWords pattern={name} />
      </>
    );
  if (verb === undefined) return <>{spaced(name)}</>;
  if (kind === 'verb') return strong(verb);
  if (kind === 'frame')
    return (
      <>
        {strong(verb)} {spaced(name)}
      </>
    );
  if (kind === 'preference')
    return (
      <>
        {strong(verb)} <Faint>{spaced(slot!)}</Faint>{' '}
        {type === undefined ? <Word>{name}</Word> : <Concept>{name}</Concept>}
      </>
    );
  if (!holdsVerb(name, verb))
    return (
      <>
        {strong(verb)} <InWords pattern={name} />
      </>
    );
  const text = ` ${spaced(name)} `;
  const at = text.indexOf(` ${spaced(verb)} `);
  return (
    <>
      <InWords pattern={text.slice(0, at)} /> {strong(verb)}{' '}
      <InWords pattern={text.slice(at + verb.length + 2)} />
    </>
  );
}

/** A pattern as plain text has its concepts in capitals, and its open slots in brackets. */
function InWords({ pattern }: { pattern: string }) {
  return pattern
    .trim()
    .split(/(\p{Lu}{2,}(?: \p{Lu}{2,})*|\[[^\]]+\])/u)
    .map((part, at) => {
      if (at % 2 === 0) return <Word key={at}>{part}</Word>;
      return part.startsWith('[') ? (
        <OpenSlot key={at} name={part} />
      ) : (
        <Concept key={at}>{part.toLowerCase()}</Concept>
      );
    });
}
