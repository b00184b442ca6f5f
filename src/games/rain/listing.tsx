import type { VNode } from 'preact';
import { counted } from '../../core/text';
import type { Listing } from '../listing';
import { BUILD_STEP, RAIN_STEP, STORM_STEP } from './steps';
import './listing.css';

function Drop({ x, y, word }: { x: number; y: number; word: string }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="alive rain-falling">
        <path d="M0-46C8-24 39-24 39 0c0 30-78 30-78 0 0-24 31-24 39-46" fill="#eef3fd" />
        <text y="5" text-anchor="middle" font-size="15" font-weight="700" fill="#0a1638">
          {word}
        </text>
      </g>
    </g>
  );
}

function Picture(): VNode {
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#22386f" />
      <path d="M0 200v-60h26v-22h28v40h22v-28h30v36h104v-42h26v22h24v-36h30v42h30v48z" fill="#0d1a40" />
      <path
        d="M28 50l-20 120M112 30L86 190M214 20l-28 170M304 50l-22 130"
        stroke="#9db2e0"
        stroke-width="1.5"
        stroke-dasharray="14 22"
      />
      <path class="alive rain-bolt" d="M238 14l-22 46h15l-14 42 38-56h-17l18-32z" fill="#fff" />
      <path
        d="M0 22h320"
        stroke="#56668f"
        stroke-width="52"
        stroke-dasharray="0 40"
        stroke-linecap="round"
        transform="translate(0 -14)"
      />
      <Drop x={62} y={102} word="aquatic" />
      <Drop x={268} y={132} word="tractor" />
      <Drop x={160} y={86} word="manual" />
      <path
        d="M127 126h66l-9 56h-48z"
        fill="#c3cbdc"
        stroke="#c3cbdc"
        stroke-width="6"
        stroke-linejoin="round"
      />
      <ellipse cx="160" cy="125" rx="35" ry="7" fill="#5f84d6" stroke="#fff" stroke-width="3" />
      <path
        d="M148 148v4m24-4v4m-20 11q8 7 16 0"
        fill="none"
        stroke="#0a1638"
        stroke-width="5"
        stroke-linecap="round"
      />
    </svg>
  );
}

export const listing: Listing = {
  id: 'rain',
  name: 'Greek & Latin Rain',
  line: 'Catch the words that share a root.',
  Picture,
  mainTable: 'standard',
  tableName: (pace) => `${pace.charAt(0).toUpperCase()}${pace.slice(1)} pace`,
  describeResult: ({ points, details }) => `${counted(points, 'point')}, ${details.accuracy}% right`,
  timeDecimals: 0,
  describeTotal: (total) => counted(total, 'point'),
  load: () => import('./screens/rain-screen'),
  loadKinds: async () => [
    ...(await import('./game')).KINDS,
    (await import('./build/game')).BUILD_SLOTS,
    ...(await import('./storm/game')).KINDS,
  ],
  steps: [RAIN_STEP, BUILD_STEP, STORM_STEP],
  links: [
    {
      route: 'game',
      line: 'The endless game on your parts alone: no lesson, no hints and nothing to turn in.',
      load: async () => (await import('./screens/rain-screen')).ListGame,
    },
  ],
};
