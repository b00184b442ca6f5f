// A unit's district, as a still picture. Nothing in it moves, so the browser paints it once.
import type { VNode } from 'preact';
import { scatter } from '../../games/rain/view/brush';
import { landmarkOf } from '../../games/rain/view/landmarks';
import './district.css';

const [WIDTH, HEIGHT] = [200, 124];

interface Block {
  far: string;
  near: string;
  /** In the order that they light up. */
  panes: string[];
}

/** The buildings round a landmark: towers behind it, and houses at its sides. */
function blockOf(unit: number): Block {
  const chance = (index: number): number => scatter(unit * 37 + index);
  const building = (x: number, width: number, height: number): string =>
    `M${x} ${HEIGHT}v${-height}h${width}v${height}z`;
  const far = Array.from({ length: 10 }, (_, n) => building(n * 20, 20, Math.round(26 + 44 * chance(n))));
  const houses = [0, 19, 163, 182].map((x, n) => ({
    x,
    floors: 3 + Math.floor((n % 3 ? 3 : 6) * chance(n + 11)),
  }));
  const near = houses.map(({ x, floors }, n) => {
    const top = HEIGHT - floors * 8 - 6;
    const roofs = [
      `M${x} ${top}l9-8 9 8z`,
      `M${x + 4} ${top}v-4h4v-7h1v7h5v4z`,
      `M${x + 2} ${top}a7 7 0 0 1 14 0z`,
    ];
    return building(x, 18, HEIGHT - top) + roofs[Math.floor(3 * chance(n + 17))];
  });
  const panes = houses
    .flatMap(({ x, floors }) =>
      Array.from(
        { length: floors * 2 },
        (_, n) => `M${x + 3.5 + (n % 2) * 7} ${HEIGHT - 9 - (n >> 1) * 8}h4v4.5h-4z`,
      ),
    )
    .map((pane, n) => ({ pane, turn: chance(n + 0.5) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ pane }) => pane);
  return { far: far.join(''), near: near.join(''), panes };
}

const FIREWORK = 'M0-4v-7M0 4v7M4 0h7M-4 0h-7M3 3l4 4M-3 3l-4 4M3-3l4-4M-3-3l-4-4';

interface DistrictProps {
  unit: number;
  /** The share of its stars that are earned, from 0 to 1. */
  light: number;
}

/** The first star lights the lamps, a third of them the neon, two thirds the sky, and the last one fireworks. */
export function District({ unit, light }: DistrictProps): VNode {
  const { hue, walls, trim, lamps } = landmarkOf(unit);
  const { far, near, panes } = blockOf(unit);
  const lit = Math.ceil(light * panes.length);
  const stages = [light > 0 && 'has-lamps', light >= 1 / 3 && 'has-neon', light >= 2 / 3 && 'has-glow'];
  return (
    <svg
      class={`district ${stages.filter(Boolean).join(' ')}`}
      style={{ '--hue': hue }}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      aria-hidden="true"
    >
      {light >= 2 / 3 && <path fill="#fff1" d="M70 124L26 0h26zM130 124L148 0h26z" />}
      <path fill="#12214dcc" d={far} />
      <path fill="#0a1535" d={near} />
      <path fill="#22335f" d={panes.slice(lit).join('')} />
      <path fill="#ffd978" d={panes.slice(0, lit).join('')} />
      <g transform="translate(40 24)">
        <path stroke="var(--edge)" stroke-width="2" d={walls} />
        <path fill="var(--walls)" d={walls} />
        <path class="district-halo" d={trim} />
        <path fill="var(--lamps)" d={lamps} />
        <path stroke="var(--trim)" d={trim} />
      </g>
      {light >= 1 &&
        ['translate(22 26)', 'translate(176 18) scale(1.2)', 'translate(50 12) scale(.7)'].map((place) => (
          <path key={place} stroke="var(--trim)" d={FIREWORK} transform={place} />
        ))}
    </svg>
  );
}
