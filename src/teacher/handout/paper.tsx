import type { ComponentChildren, VNode } from 'preact';
import './paper.css';

export function PrintBar({ children }: { children: string }): VNode {
  return (
    <div class="row desk-print">
      <button class="button primary" onClick={() => print()}>
        Print
      </button>
      <p class="quiet">{children}</p>
    </div>
  );
}

export function Paper({
  heading,
  hasName,
  children,
}: {
  heading: string;
  hasName?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="desk-paper">
      <div class="desk-paper-head">
        <h2>{heading}</h2>
        {hasName && <p>Name</p>}
      </div>
      {children}
    </section>
  );
}
