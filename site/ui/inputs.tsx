import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export type Options<Value> = readonly (readonly [
  value: Value,
  label: string,
  isDisabled?: boolean,
])[];

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  isDisabled?: boolean;
}

interface ChoiceProps<Value> extends InputProps<Value> {
  options: Options<Value>;
  isLabelHidden?: boolean;
}

/** A row of radio buttons, for a few options. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { label, value, options, onChange, isLabelHidden, isDisabled } = props;
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {!isLabelHidden && <span class="control-name">{label}</span>}
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              disabled={isDisabled}
              onChange={() => {
                onChange(option);
              }}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<Value>(props: ChoiceProps<Value>): VNode {
  const { label, value, options, onChange, isLabelHidden, isDisabled } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={isLabelHidden ? 'for-readers' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        disabled={isDisabled}
        onChange={(event) => {
          onChange(options[event.currentTarget.selectedIndex][0]);
        }}
      >
        {options.map(([option, text, isRuledOut]) => (
          <option key={option} value={String(option)} disabled={isRuledOut}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange, isDisabled }: InputProps<boolean>): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={isDisabled}
        onChange={(event) => {
          onChange(event.currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

export function Slider({
  label,
  value,
  most,
  onChange,
}: InputProps<number> & { most: number }): VNode {
  return (
    <input
      type="range"
      aria-label={label}
      min={0}
      max={most}
      value={value}
      onInput={(event) => {
        onChange(event.currentTarget.valueAsNumber);
      }}
    />
  );
}

/** Holds what was typed, so that a half-typed number is not corrected under the reader's hands. */
export function NumberField(props: InputProps<string> & { hasDecimals?: boolean }): VNode {
  const { label, value, onChange, hasDecimals } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode={hasDecimals ? 'decimal' : 'numeric'}
        value={value}
        onInput={(event) => {
          onChange(event.currentTarget.value);
        }}
      />
    </label>
  );
}
