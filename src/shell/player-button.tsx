import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPlayer, loadStore } from '../records/records';
import { lazy } from '../ui/lazy';
import { PlayerTag } from '../ui/players/player-tag';

const PlayersDialog = lazy(
  async () => (await Promise.all([import('./players-dialog'), loadStore()]))[0].PlayersDialog,
  { isExtra: true },
);

/** Shows who is playing, and opens the list of players. */
export function PlayerButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button player-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="visually-hidden">Player: </span>
        <PlayerTag player={currentPlayer()} />
      </button>
      {isOpen && <PlayersDialog onClose={() => setOpen(false)} />}
    </>
  );
}
