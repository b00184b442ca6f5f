import type { VNode } from 'preact';
import { STRATA, stratumOf } from '../rules/floors';
import { EARTHS } from '../view/earths';

interface StrataProps {
  /** Earths below this floor keep their names secret. */
  floor: number;
  /** The floor in play. */
  here?: number;
}

/** Descent's earths from the top down: a strip of colors or, where there is room, a list of names. */
export function Strata({ floor, here }: StrataProps): VNode {
  return (
    <span class="dig-strata" aria-hidden="true">
      {STRATA.map((stratum) => {
        const { name, soils, swatch = soils[0] } = EARTHS[stratum.earth];
        const isHere = here !== undefined && stratumOf(here) === stratum;
        const isReached = stratum.from <= floor;
        return (
          <span key={name} class={isHere ? 'here' : isReached ? '' : 'unseen'} style={{ '--soil': swatch }}>
            <span key={String(isReached)}>{isReached ? name : '? ? ?'}</span>
            <span>Floor {isHere ? here : stratum.from}</span>
          </span>
        );
      })}
    </span>
  );
}
