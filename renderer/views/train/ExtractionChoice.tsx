import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import type { Subcorpus } from '../../files/chosen-data.ts';
import { Button, Checkbox, Dialog } from '../../ui/index.ts';

type Rules = Pick<Subcorpus, 'keepPassives' | 'adverbs' | 'leaveOut'>;

interface RulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

const OMISSIONS: { kind: Rules['leaveOut'][number]; label: string; tip: string }[] = [
  { kind: 'passives', label: 'Leave out passives', tip: 'Counts active clauses only.' },
  { kind: 'particle-verbs', label: 'Leave out particle verbs', tip: 'Such as “give up” and “stattfinden”.' },
  { kind: 'pronouns', label: 'Leave out tuples with a pronoun', tip: 'Such as “she opened the door”.' },
];

/** Which tuples a sentence gives. The changes apply together, since each would read the corpus again. */
export function ExtractionChoice({ rules, onChange }: RulesProps) {
  const [choosing, setChoosing] = useState(false);
  const changes = Number(rules.keepPassives) + Number(rules.adverbs) + rules.leaveOut.length;
  return (
    <>
      <Button icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
        {changes > 0 ? `Extraction (${changes} changed)` : 'Extraction'}
      </Button>
      {choosing && <RulesDialog rules={rules} onChange={onChange} onClose={() => setChoosing(false)} />}
    </>
  );
}

function RulesDialog({ rules, onChange, onClose }: RulesProps & { onClose: () => void }) {
  const [keepPassives, setKeepPassives] = useState(rules.keepPassives);
  const [adverbs, setAdverbs] = useState(rules.adverbs);
  const [leaveOut, setLeaveOut] = useState(rules.leaveOut);
  return (
    <Dialog
      title="Extraction"
      description="Which tuples a sentence gives. The report’s experiments had adverbs, and left out all three kinds."
      action="Read again"
      onClose={onClose}
      onSubmit={() => {
        onChange({ keepPassives, adverbs, leaveOut });
        onClose();
      }}
    >
      <Checkbox
        label="Undo passives"
        tip="Counts “the door was opened by Ann” as “Ann opened the door”."
        value={!keepPassives}
        onChange={(undo) => setKeepPassives(!undo)}
      />
      <Checkbox
        label="Give adverbs a slot"
        tip="Counts the adverb nearest to each verb: “bend forward”."
        value={adverbs}
        onChange={setAdverbs}
      />
      {OMISSIONS.map(({ kind, label, tip }) => (
        <Checkbox
          key={kind}
          label={label}
          tip={tip}
          value={leaveOut.includes(kind)}
          onChange={(on) =>
            setLeaveOut(on ? [...leaveOut, kind] : leaveOut.filter((other) => other !== kind))
          }
        />
      ))}
    </Dialog>
  );
}
