import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import './fields.css';

/** A box under its label, for a `.desk-fields` row. `class` goes to the two together. */
export function Input({ label, class: kind, ...input }: ComponentProps<'input'> & { label: string }): VNode {
  return (
    <label class={kind}>
      {label}
      <input type="text" {...input} />
    </label>
  );
}

interface TickProps {
  isOn: boolean;
  onChange(box: HTMLInputElement): void;
  children: ComponentChildren;
}

export function Tick({ isOn, onChange, children }: TickProps): VNode {
  return (
    <label class="desk-tick">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget)} />
      {children}
    </label>
  );
}
