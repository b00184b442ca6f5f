import type { VNode } from 'preact';
import './table.css';

/** The felt, its rails and its three zones. With no clock, it is all GREAT. */
export function Table({ untimed }: { untimed?: boolean }): VNode {
  return (
    <div class="cards-table" aria-hidden="true">
      <div class="cards-felt">
        <b class="great">GREAT</b>
        {!untimed && <b class="ok">OK</b>}
        {!untimed && <b class="bad">BAD</b>}
      </div>
    </div>
  );
}
