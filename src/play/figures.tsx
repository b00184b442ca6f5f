import type { VNode } from 'preact';
import './figures.css';

export interface Figure {
  name: string;
  value: number | string | undefined;
  outOf?: number;
  /** From 0 to 1: how high water stands behind it. */
  fullness?: number;
}

export function Figures({ figures }: { figures: Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(({ name, value, outOf, fullness }) => (
        <div key={name} class={fullness === undefined ? '' : 'gauge'} style={{ '--full': fullness }}>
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
