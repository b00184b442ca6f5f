import type { ComponentChildren, VNode } from 'preact';
import './paper.css';

export function PrintBar({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="row desk-print">
      <button class="button filled" onClick={() => print()}>
        Print
      </button>
      {children}
    </div>
  );
}

interface PaperProps {
  heading: string;
  hasName?: boolean;
  children: ComponentChildren;
}

export function Paper({ heading, hasName, children }: PaperProps): VNode {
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
