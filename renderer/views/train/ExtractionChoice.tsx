import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import type { Subcorpus } from '../../files/chosen-data.ts';
import { Button, Checkbox, Checkboxes, Dialog, useDialog } from '../../ui/index.ts';

type Rules = Pick<Subcorpus, 'keepPassives' | 'adverbs' | 'leaveOut'>;

interface RulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

const OMISSIONS: { value: Rules['leaveOut'][number]; label: string; tip: string }[] = [
  { value: 'passives', label: 'Leave out passives', tip: 'Counts active clauses only.' },
  { value: 'particle-verbs', label: 'Leave out particle verbs', tip: 'Such as “give up” and “stattfinden”.' },
  { value: 'pronouns', label: 'Leave out tuples with a pronoun', tip: 'Such as “she opened the door”.' },
];

/** Which tuples a sentence gives. The changes apply together, since each would read the corpus again. */
export function ExtractionChoice({ rules, onChange }: RulesProps) {
  const [dialog, choose] = useDialog(<RulesDialog rules={rules} onChange={onChange} />);
  const changes = Number(rules.keepPassives) + Number(rules.adverbs) + rules.leaveOut.length;
  return (
    <>
      <Button icon={SlidersHorizontal} onClick={choose}>
        {changes > 0 ? `Extraction (${changes} changed)` : 'Extraction'}
      </Button>
      {dialog}
    </>
  );
}

function RulesDialog({ rules, onChange }: RulesProps) {
  const [keepPassives, setKeepPassives] = useState(rules.keepPassives);
  const [adverbs, setAdverbs] = useState(rules.adverbs);
  const [leaveOut, setLeaveOut] = useState(rules.leaveOut);
  return (
    <Dialog
      title="Extraction"
      description="Which tuples a sentence gives. The report’s experiments had adverbs, and left out all three kinds."
      action="Read again"
      onSubmit={() => onChange({ keepPassives, adverbs, leaveOut })}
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
      <Checkboxes options={OMISSIONS} value={leaveOut} onChange={setLeaveOut} />
    </Dialog>
  );
}
