import type { VNode } from 'preact';
import './zones.css';

/** The table under the cards. With no clock, it is all GREAT. */
export function Zones({ untimed }: { untimed?: boolean }): VNode {
  return (
    <div class="cards-zones" aria-hidden="true">
      <b>GREAT</b>
      {!untimed && <b>OK</b>}
      {!untimed && <b>BAD</b>}
    </div>
  );
}
