import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few, side by side. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
