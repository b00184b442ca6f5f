import type { VNode } from 'preact';
import { counted } from '../../core/text';
import type { Listing } from '../listing';
import './listing.css';

const CARDS = [
  ['🦊', 'F', 'ox', 'translate(68 112)rotate(-12)'],
  ['🐝', 'B', 'ee', 'translate(252 114)rotate(12)'],
  ['🦉', 'O', 'wl', 'translate(160 98)scale(1.15)'],
];

function Picture(): VNode {
  return (
    <svg class="cards-picture" viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v200H0" fill="#ffd95e" />
      <path d="M0 0h107v200H0" fill="#6fe0a8" />
      <path d="M213 0h107v200H213" fill="#ff9d8a" />
      <path d="M4 70h22M0 96h16M6 150h18M84 34h26M40 178h60" stroke="#fff" stroke-width="5" />
      {CARDS.map(([picture, first, rest, place], index) => (
        <g key={first} transform={place}>
          <g class="alive" style={{ animationDelay: `${index / 4}s` }}>
            <rect x="-40" y="-50" width="84" height="110" rx="12" opacity=".25" />
            <rect x="-42" y="-55" width="84" height="110" rx="12" fill="#fff" stroke="#2b1d52" />
            <text y="2" font-size="46">
              {picture}
            </text>
            <rect x="-31" y="19" width="27" height="28" rx="6" fill="#5b2fd1" />
            <text x="-17.5" y="41" fill="#fff">
              {first}
            </text>
            <text x="-2" y="41" text-anchor="start">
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
    const deckName = name.join('/') || (deck === 'roots' ? 'Root words' : 'Picture words');
    return `${mode === 'word' ? 'Whole word' : 'First letter'} · ${deckName}`;
  },
  describeResult: (result) => counted(result.points, 'point'),
  timeDecimals: 0,
  describeTotal: (total) => counted(total, 'point'),
  assignedAs: {
    route: 'deck',
    asExtra: 'A typing race with the same words. It gives no hand-in code.',
    load: async () => (await import('./screens/deck-game')).DeckGame,
  },
  load: () => import('./screens/card-rush'),
  loadKinds: async () => (await import('./game')).KINDS,
};
