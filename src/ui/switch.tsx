import type { VNode } from 'preact';

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): VNode {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
      <span />
      {label}
    </label>
  );
}
