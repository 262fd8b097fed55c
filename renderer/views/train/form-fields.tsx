import { type ReactNode, useState } from 'react';
import {
  editForm,
  type Form,
  type NumberName,
  untouchedForm,
  useDraft,
  useSweep,
} from '../../state/draft.ts';
import { Badge, Disclosure, Select, TextField } from '../../ui/index.ts';
import type { FormErrors } from './check-form.ts';
import { readValues, textOf } from './sweep.ts';
import { type Choices, NUMBER_FIELDS } from './wording.ts';
import styles from './form.module.css';

interface NumberSettingProps {
  name: NumberName;
  errors: FormErrors;
  help?: string;
  placeholder?: string;
  disabled?: boolean;
}

/** A setting of the model takes several values, parted by commas. */
export function NumberSetting({ name, errors, help, ...rest }: NumberSettingProps) {
  const form = useDraft((draft) => draft.form);
  const text = textOf(name, form, useSweep());
  const wording = NUMBER_FIELDS[name];
  return (
    <TextField
      {...wording}
      {...rest}
      help={help ?? wording.help}
      error={readValues(name, text).ambiguity ?? errors[name]}
      value={text}
      onChange={(typed) => {
        useSweep.setState(({ texts }) => ({ texts: { ...texts, [name]: typed } }));
        editForm({ [name]: readValues(name, typed).largest });
      }}
    />
  );
}

interface ChoiceSettingProps<Name extends 'method' | 'precision' | 'start'> {
  name: Name;
  label: string;
  choices: Choices<Form[Name]>;
  disabled?: boolean;
}

export function ChoiceSetting<Name extends 'method' | 'precision' | 'start'>({
  name,
  choices,
  ...rest
}: ChoiceSettingProps<Name>) {
  const value = useDraft(({ form }) => form[name]);
  const values = Object.keys(choices) as Form[Name][];
  return (
    <Select
      {...rest}
      options={values.map((each) => ({ value: each, label: choices[each].label }))}
      help={choices[value].help}
      value={value}
      onChange={(chosen) => editForm({ [name]: chosen })}
    />
  );
}

interface FoldProps {
  title: string;
  fields: (keyof Form)[];
  errors: FormErrors;
  /** Whether it holds a change that is none of the form's fields. */
  changedBesides?: boolean;
  children: ReactNode;
}

/** Rare settings. Folding hides neither an error nor the fact that something was changed. */
export function Fold({ title, fields, errors, changedBesides = false, children }: FoldProps) {
  const [open, setOpen] = useState(false);
  const changed = useDraft(
    (draft) =>
      fields.filter((name) => draft.form[name] !== untouchedForm(draft)[name]).length +
      Number(changedBesides),
  );
  if (!open && fields.some((name) => errors[name])) setOpen(true);
  return (
    <Disclosure
      open={open}
      onOpenChange={setOpen}
      title={
        <>
          {title} {changed > 0 && <Badge>{changed} changed</Badge>}
        </>
      }
    >
      <div className={styles.folded}>{children}</div>
    </Disclosure>
  );
}
