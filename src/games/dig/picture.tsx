import type { VNode } from 'preact';
import './listing.css';

const TUNNEL = 'M40 60h80v40h40v40h80v-40';

export function Picture(): VNode {
  return (
    <svg class="dig-picture" viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#020a04" />
      <path
        d="M-18 20h360m0 40h-360m0 40h360m0 40h-360m0 40h360"
        fill="none"
        stroke="#0f4a22"
        stroke-width="36"
        stroke-dasharray="36 4"
      />
      <path
        d={`${TUNNEL}M160 60v1M80 140v1`}
        fill="none"
        stroke="#020a04"
        stroke-width="38"
        stroke-linecap="square"
      />
      <g fill="#4dff88" font-family="monospace" font-size="24" font-weight="700">
        <text x="33 73 113 113 153 153 193" y="68 68 68 108 108 148 148">
          0012101
        </text>
        <path
          class="alive"
          d="M280 82l18 16-18 21-18-21z"
          stroke="#4dff8855"
          stroke-width="12"
          stroke-linejoin="round"
        />
      </g>
      <path d="M160 42l4 9 9-4-4 9 9 4-9 4 4 9-9-4-4 9-4-9-9 4 4-9-9-4 9-4-4-9 9 4z" fill="#ff5252" />
      <path
        d="M80 140a3 3 0 016 0 7 7 0 01-14 0 11 11 0 0122 0 14 14 0 01-22 12"
        fill="none"
        stroke="#c77dff"
        stroke-width="4"
      />
      <g class="alive">
        <path d="M222 86h30v30h-30zm32 6l14 9-14 9z" fill="#c8ffd9" />
        <path d="M219 88a18 13 0 0136 0z" fill="#ffd54a" />
        <path d="M229 93h5v8h-5zm12 0h5v8h-5zm-10 13h13l-3 5h-7z" />
      </g>
    </svg>
  );
}
