import { Check, ChevronDown, Search } from 'lucide-react';
import { Checkbox as RadixCheckbox } from 'radix-ui';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { type Choosing, type Option } from './option.ts';
import { Tooltip } from './Tooltip.tsx';
import { readNumber } from './typed-number.ts';
import styles from './fields.module.css';

export interface FieldProps<Value> {
  label: string;
  /** Stands below the control, unless there is an error. */
  help?: ReactNode;
  error?: string;
  /** Puts the label beside the control, as in a tool bar. */
  inline?: boolean;
  disabled?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

interface LabelledProps extends Omit<FieldProps<unknown>, 'value' | 'onChange'> {
  children: (control: Pick<ComponentProps<'input'>, 'id' | 'disabled' | 'className'>) => ReactNode;
}

function Field({ label, help, error, inline, disabled, children }: LabelledProps) {
  const id = useId();
  const note = error ?? help;
  const control = {
    id,
    disabled,
    className: styles.control,
    'aria-invalid': error !== undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
  };
  return (
    <div className={inline ? styles.inline : styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(control)}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.help} role={error && 'alert'}>
          {note}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = FieldProps<string> & { placeholder?: string; inputMode?: 'decimal' };

export function TextField({ value, onChange, placeholder, inputMode, ...field }: TextFieldProps) {
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...{ ...control, value, placeholder, inputMode }}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({ value, onChange, placeholder, ...field }: Omit<TextFieldProps, 'inputMode'>) {
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          {...{ ...control, value, placeholder }}
          spellCheck={false}
          wrap="off"
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Its value is null while it is empty, and NaN while its text is no number. */
export function NumberField({
  value,
  onChange,
  ...field
}: FieldProps<number | null> & { placeholder?: string }) {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      {...field}
      inputMode="decimal"
      value={Object.is(readNumber(typed), value) ? typed : String(value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(readNumber(text));
      }}
    />
  );
}

type SelectProps<Value extends string> = FieldProps<Value> & Choosing<Value>;

/** The system's own list: Radix's injects a style element, which the content security policy forbids. */
export function Select<Value extends string>({ value, onChange, options, ...field }: SelectProps<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <span className={styles.select}>
          <select
            {...control}
            value={value}
            onChange={(event) => onChange(options[event.target.selectedIndex].value)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden />
        </span>
      )}
    </Field>
  );
}

interface CheckboxProps extends Omit<FieldProps<boolean>, 'error' | 'inline'> {
  /** For where there is no room for `help`. */
  tip?: string;
}

export function Checkbox({ label, help, tip, disabled, value, onChange }: CheckboxProps) {
  const id = useId();
  const box = (
    <div className={styles.checkbox}>
      <RadixCheckbox.Root
        {...{ id, disabled }}
        aria-describedby={help ? `${id}-note` : undefined}
        checked={value}
        onCheckedChange={(checked) => onChange(checked === true)}
      >
        <RadixCheckbox.Indicator asChild>
          <Check aria-hidden />
        </RadixCheckbox.Indicator>
      </RadixCheckbox.Root>
      <label htmlFor={id}>{label}</label>
      {help && (
        <p id={`${id}-note`} className={styles.help}>
          {help}
        </p>
      )}
    </div>
  );
  return tip ? <Tooltip content={tip}>{box}</Tooltip> : box;
}

interface CheckboxesProps<Value extends string> extends Pick<FieldProps<Value[]>, 'value' | 'onChange'> {
  options: readonly (Option<Value> & { tip?: string; disabled?: boolean })[];
}

/** A checkbox for each option. The ticked ones come back in the options' order. */
export function Checkboxes<Value extends string>({ options, value, onChange }: CheckboxesProps<Value>) {
  const all = options.map((option) => option.value);
  return options.map(({ value: own, ...box }) => (
    <Checkbox
      key={own}
      {...box}
      value={value.includes(own)}
      onChange={(on) => onChange(all.filter((each) => (each === own ? on : value.includes(each))))}
    />
  ));
}

export function SearchField({
  label,
  value,
  onChange,
  ...input
}: Pick<FieldProps<string>, 'label' | 'value' | 'onChange'> & Omit<ComponentProps<'input'>, 'onChange'>) {
  return (
    <span className={styles.search}>
      <Search aria-hidden />
      <input
        type="search"
        className={styles.control}
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </span>
  );
}
