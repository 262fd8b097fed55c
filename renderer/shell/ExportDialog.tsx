import { useState } from 'react';
import {
  ENTRY_FORMAT_NAMES,
  type EntryFormat,
  EXPORT_FORMAT_NAMES,
  EXPORT_FORMATS,
  type ExportFormat,
} from '../../core/engine/api/exports.ts';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { host } from '../host/index.ts';
import { SCORE_HELP, SCORE_OPTIONS } from '../preferences/score-help.ts';
import { engine } from '../queries/engine.ts';
import { useAction } from '../queries/use-action.ts';
import { useDisplay } from '../state/display.ts';
import { useHistory } from '../state/selection.ts';
import { Dialog, Notice, NumberField, Select, spaced, toast } from '../ui/index.ts';

const ENTRY_HELP: Record<EntryFormat, string> = {
  html: 'A dictionary entry, which word processors open too',
  latex: 'A dictionary entry, as a numbered list',
  tsv: 'A row for each slot of each reading',
  json: 'The readings, for scripts',
};

function optionOf<Format extends ExportFormat>(value: Format) {
  const { label, extension } = EXPORT_FORMATS[value];
  return { value, label: `${label} (.${extension})` };
}

/** Exports a run, or the entry of the verb whose page is open. */
export function ExportDialog({ run, onClose }: { run: RunSummary; onClose: () => void }) {
  const verb = useHistory(({ present: { view, word } }) =>
    view === 'words' && word?.kind === 'verb' ? word.key : null,
  );
  const [part, setPart] = useState<'entry' | 'run'>('entry');
  const [format, setFormat] = useState<ExportFormat>('html');
  const [entryFormat, setEntryFormat] = useState<EntryFormat>('html');
  const [score, setScore] = useState(useDisplay((display) => display.score));
  const [minSupport, setMinSupport] = useState<number | null>(useDisplay((display) => display.minSupport));

  const { description, scored } = EXPORT_FORMATS[format];
  const isEntry = verb !== null && part === 'entry';
  const asksSupport = !isEntry && scored && score === 'div';
  const support = minSupport !== null && minSupport >= 0 && minSupport <= 1 ? minSupport : undefined;
  const isFaulty = asksSupport && support === undefined;

  const { start, busy, failure } = useAction(async () => {
    const chosen = isEntry ? { verb, format: entryFormat } : { format, minSupport: support };
    const { fileName, bytes } = await engine.exportRun({ run: run.id, score, ...chosen });
    if (await host.saveFile(fileName, bytes)) {
      toast(`Exported ${isEntry ? `the entry of ${spaced(verb)}` : run.name}.`);
      onClose();
    }
  });

  return (
    <Dialog
      title="Export"
      description={run.name}
      action={busy ? 'Exporting…' : 'Export'}
      disabled={busy || isFaulty}
      staysOpen
      onSubmit={() => start()}
      onClose={onClose}
    >
      {verb !== null && (
        <Select
          label="What"
          options={[
            { value: 'entry', label: `The entry of “${spaced(verb)}”` },
            { value: 'run', label: 'The whole run' },
          ]}
          value={part}
          onChange={setPart}
        />
      )}
      {isEntry ? (
        <Select
          label="Format"
          help={`${ENTRY_HELP[entryFormat]}. It quotes two sentences a reading, where the run has them.`}
          options={ENTRY_FORMAT_NAMES.map(optionOf)}
          value={entryFormat}
          onChange={setEntryFormat}
        />
      ) : (
        <>
          <Select
            label="Format"
            help={`${description}.`}
            options={EXPORT_FORMAT_NAMES.map(optionOf)}
            value={format}
            onChange={setFormat}
          />
          <Select
            label="Score"
            help={scored ? SCORE_HELP[score].formula : 'This format holds no scores.'}
            disabled={!scored}
            options={SCORE_OPTIONS}
            value={score}
            onChange={setScore}
          />
        </>
      )}
      {asksSupport && (
        <NumberField
          label="Minimum support"
          help="div is left out where both p and q are below this."
          error={isFaulty ? 'Must be a number from 0 to 1.' : undefined}
          value={minSupport}
          onChange={setMinSupport}
        />
      )}
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}
