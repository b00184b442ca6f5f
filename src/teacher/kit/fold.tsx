import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** What it holds is not made until it is opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="desk-fold desk-screen-only" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export function Steps({ steps }: { steps: string[] }): VNode {
  return (
    <ol class="desk-how">
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
