import type { VNode } from 'preact';
import './scoreboard.css';

export interface Figure {
  name: string;
  value: number | string | undefined;
  outOf?: number;
  /** From 0 to 1: how high water stands behind it. */
  fullness?: number;
}

export function Scoreboard({ figures }: { figures: Figure[] }): VNode {
  return (
    <dl class="rain-score">
      {figures.map(({ name, value, outOf, fullness }) => (
        <div key={name} class={fullness === undefined ? '' : 'rain-gauge'} style={{ '--full': fullness }}>
          <dt>{name}</dt>
          <dd translate={false}>
            {value}
            {outOf && <small>/{outOf}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
