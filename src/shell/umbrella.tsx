import type { VNode } from 'preact';

export function Umbrella(): VNode {
  return (
    <svg class="umbrella" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 12a10 9 0 0120 0q-3-3-6 0-4-3-8 0-3-3-6 0M8 12q0-6 4-9 4 3 4 9" stroke="#ff8ad0" />
      <path d="M12 11v9a2 2 0 01-4 0M12 1v2" stroke="#ffd54a" />
    </svg>
  );
}
