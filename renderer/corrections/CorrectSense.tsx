import { Wrench } from 'lucide-react';
import { useState } from 'react';
import { useCorrections } from '../queries/notes.ts';
import { EXACT, useEngine } from '../queries/use-engine.ts';
import { Button, Concept, Dialog, Faint } from '../ui/index.ts';
import { correct, useCorrectable } from './actions.ts';
import styles from './corrections.module.css';

/** A button that fixes a noun's sense. Nothing where it has only one, or the run cannot be retrained. */
export function CorrectSense({ run, noun: typed }: { run: string; noun: string }) {
  const { data } = useEngine('listSenseChoices', useCorrectable(run) ? { run, noun: typed } : null, EXACT);
  const { pending, applied } = useCorrections(run);
  const [chosen, setChosen] = useState<string | null>(null);
  if (!data || data.senses.length < 2) return null;

  const { noun, senses } = data;
  const [waiting, earlier] = [pending, applied].map((corrections) =>
    corrections.filter((each) => each.kind === 'sense').findLast((each) => each.noun === noun),
  );
  const sense = senses.find(({ concept }) => concept === chosen);
  return (
    <>
      <Button
        icon={Wrench}
        className={waiting && styles.corrected}
        onClick={() => setChosen((waiting ?? earlier)?.concept ?? '')}
      >
        {waiting || earlier ? 'Change the fixed sense…' : 'Fix the sense…'}
      </Button>
      {chosen !== null && (
        <Dialog
          title={`Fix the sense of “${noun.replaceAll('_', ' ')}”`}
          description="In retraining, the noun has only this sense, with every verb."
          action="Fix the sense"
          disabled={!sense}
          onClose={() => setChosen(null)}
          onSubmit={() =>
            sense && correct(run, { kind: 'sense', noun, concept: sense.concept, label: sense.label })
          }
        >
          <div className={styles.list} role="radiogroup" aria-label="Sense">
            {senses.map(({ concept, label, gloss }) => (
              <label key={concept} className={styles.sense}>
                <input
                  type="radio"
                  name="sense"
                  checked={concept === chosen}
                  onChange={() => setChosen(concept)}
                />
                <Concept>{label}</Concept>
                <Faint>{gloss}</Faint>
              </label>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
