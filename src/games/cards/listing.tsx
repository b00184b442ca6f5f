import type { VNode } from 'preact';
import { counted } from '../../core/text';
import type { Listing } from '../listing';
import { CARDS_STEP } from './step/step';
import './listing.css';

const CARDS = [
  ['🐺', 'W', 'olf', '#3f7bff', 'translate(63 108)rotate(-9)'],
  ['🦈', 'S', 'hark', '#f58a24', 'translate(259 108)rotate(9)'],
  ['🚀', 'R', 'ocket', '#9a55f5', 'translate(160 100)scale(1.1)'],
];

function Picture(): VNode {
  return (
    <svg class="cards-picture" viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {['#5cffc0', '#ffd54a', '#ff6b84'].map((color, zone) => (
        <rect key={color} x={10 + zone * 102} y="186" width="96" height="3" fill={color} />
      ))}
      {CARDS.map(([picture, first, rest, foil, place], index) => (
        <g key={first} transform={place}>
          <g class="alive" style={{ animationDelay: `${index / 4}s` }}>
            <rect x="-40" y="-53" width="88" height="121" rx="12" fill="#0006" />
            <rect
              x="-43"
              y="-58"
              width="86"
              height="116"
              rx="8"
              fill="#0d1230"
              stroke={foil}
              stroke-width="3"
            />
            <rect x="-38" y="-53" width="76" height="76" rx="4" fill={foil} />
            <text x="-29" y="2" font-size="46">
              {picture}
            </text>
            <rect x="-35" y="29" width="22" height="23" rx="4" fill="#ffd54a" />
            <text x="-24" y="47" fill="#000" text-anchor="middle">
              {first}
            </text>
            <text x="-11" y="47">
              {rest}
            </text>
          </g>
        </g>
      ))}
    </svg>
  );
}

export const listing: Listing = {
  id: 'cards',
  name: 'Card Rush',
  line: 'Type fast to grab the cards before they get away.',
  Picture,
  mainTable: 'letter/pictures',
  tableName(table) {
    const [mode, deck, ...name] = table.split('/');
    if (mode === 'meaning') return ['Meanings', name.join('/')].filter(Boolean).join(' · ');
    const deckName = name.join('/') || (deck === 'roots' ? 'Root words' : 'Picture words');
    return `${mode === 'word' ? 'Whole word' : 'First letter'} · ${deckName}`;
  },
  describeResult: (result) => counted(result.points, 'point'),
  timeDecimals: 0,
  describeTotal: (total) => counted(total, 'point'),
  steps: [CARDS_STEP],
  links: [
    {
      route: 'meanings',
      line: 'A typing race: a card shows a meaning, and students type its part. It gives no turn-in code.',
      load: async () => (await import('./screens/cards-screen')).MeaningsGame,
    },
    { route: 'deck', load: async () => (await import('./screens/cards-screen')).WordsGame },
  ],
  load: () => import('./screens/cards-screen'),
  loadKinds: async () => (await import('./game')).KINDS,
};
