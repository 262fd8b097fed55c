import { jobOptionsSchema, type Settings, settingsSchema } from '../../../core/engine/api/training.ts';
import type { Form } from '../../state/draft.ts';
import { errorsOf } from '../../ui/field-errors.ts';

export type FormErrors = Partial<Record<keyof Form, string>>;

export interface CheckedForm {
  errors: FormErrors;
  /** Null while there are errors. */
  valid: { settings: Settings; name: string; threads: number | null; checkpointEvery: number | null } | null;
}

export function proposedName(form: Form, fileName: string): string {
  const stem = fileName.replace(/(?<=.)(\.(conllu|tuples|tsv|csv|txt|gz))+$/i, '').slice(0, 150);
  return `${stem} ${proposedEnding(form)}`.trim();
}

export function proposedEnding({
  method,
  clusters,
  seed,
}: Pick<Form, 'method' | 'clusters' | 'seed'>): string {
  return `${method} ${clusters}${seed === 1 ? '' : ` seed ${seed}`}`;
}

/** `slots` are those of the data, or null while there is none. */
export function checkForm(form: Form, fileName: string, slots: string[] | null): CheckedForm {
  const [simpleSlots, relevantSlots] = [form.simpleSlots, form.relevantSlots].map(
    (text): string[] => text.match(/[^\s,;:]+/g) ?? [],
  );
  const settings = settingsSchema.safeParse({
    ...form,
    simpleSlots,
    relevantSlots: relevantSlots.length > 0 ? relevantSlots : null,
    minCount: form.minCount ?? 0,
    minVerbCount: form.minVerbCount ?? 0,
    minNounCount: form.minNounCount ?? 0,
  });
  const options = jobOptionsSchema.safeParse({
    ...form,
    name: form.name.trim() || proposedName(form, fileName),
  });

  const errors = { ...errorsOf(settings.error), ...errorsOf(options.error) };
  for (const [field, typed] of [
    ['simpleSlots', simpleSlots],
    ['relevantSlots', relevantSlots],
  ] as const) {
    const unknown = slots && typed.find((slot) => !slots.includes(slot));
    if (unknown) errors[field] = `The data has no slot “${unknown}”. It has ${slots.join(', ')}.`;
  }
  const isValid = settings.data && options.data && Object.keys(errors).length === 0;
  return { errors, valid: isValid ? { settings: settings.data, ...options.data } : null };
}
