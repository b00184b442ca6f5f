// What the course lends to the games. It ships with the menu, so all of it downloads late.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Guide } from '../games/guide';
import { Icon } from '../ui/icon';
import { late, lazy } from '../ui/lazy';

const BUCKET = 'M4 7c0-3 16-3 16 0S4 10 4 7l2.5 12c2 2 9 2 11 0L20 7M9.5 15q2.5 2 5 0';
const EXTRA = { isExtra: true };

const standings = late(() => import('./stars/read-standings'));
const Wardrobe = lazy(async () => (await import('./stars/rewards')).Wardrobe, EXTRA);
const Reward = lazy(async () => (await import('./stars/rewards')).Reward, EXTRA);
const Hint = lazy(async () => (await import('./meet/meet-card')).SpokenCard, EXTRA);

export function LooksButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon path={BUCKET} /> Buckets and skies
      </button>
      {isOpen && <Wardrobe onClose={() => setOpen(false)} />}
    </>
  );
}

export function guideOf(openJourney: () => void): Guide {
  return {
    Reward,
    Hint,
    readStandings: async () => (await standings.load())?.readStandings() ?? new Map(),
    Doors: () => (
      <>
        <button class="button" onClick={openJourney}>
          <span aria-hidden="true">⭐</span> Journey
        </button>
        <LooksButton />
      </>
    ),
  };
}
