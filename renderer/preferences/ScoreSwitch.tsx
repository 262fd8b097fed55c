import { memo } from 'react';
import { SCORES } from '../../core/engine/api/clusters.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { Faint, Segmented, Select, Term } from '../ui/index.ts';
import { SCORE_HELP, SCORE_OPTIONS } from './score-help.ts';

const SUPPORTS = ['0', '0.0001', '0.001', '0.005', '0.01', '0.02', '0.05', '0.1'].map((value) => ({
  value,
  label: value === '0' ? 'none' : value.slice(1),
}));

export const ScoreSwitch = memo(() => {
  const { score, minSupport } = useDisplay();
  return (
    <>
      {score === 'div' && (
        <Select
          inline
          label="Minimum support"
          options={SUPPORTS}
          value={String(minSupport)}
          onChange={(next) => setDisplay({ minSupport: Number(next) })}
        />
      )}
      <Term explanation={<ScoreHelp />}>Score</Term>
      <Segmented
        label="Score"
        options={SCORE_OPTIONS}
        value={score}
        onChange={(next) => setDisplay({ score: next })}
      />
    </>
  );
});

function ScoreHelp() {
  return (
    <>
      <p>p is a concept’s probability in this slot, and q its prior. The score sets order and colour.</p>
      {SCORES.map((score) => (
        <p key={score}>
          <strong>{SCORE_HELP[score].formula}</strong>
          <br />
          <Faint>{SCORE_HELP[score].effect}</Faint>
        </p>
      ))}
    </>
  );
}
