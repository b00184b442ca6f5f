import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPlayer, loadStore } from '../records/records';
import { PlayerTag } from './player-tag';
import { loadPages } from './routes';

/** Shows who is playing, and opens the list of players. */
export function PlayerButton({ onFailure }: { onFailure?(): void }): VNode {
  const [dialog, setDialog] = useState<VNode | undefined>(undefined);
  async function open(): Promise<void> {
    const [{ PlayersDialog }] = await Promise.all([loadPages(), loadStore()]);
    setDialog(<PlayersDialog onClose={() => setDialog(undefined)} />);
  }
  return (
    <>
      <button class="button player-button" aria-haspopup="dialog" onClick={() => open().catch(onFailure)}>
        <span class="visually-hidden">Player: </span>
        <PlayerTag player={currentPlayer()} />
      </button>
      {dialog}
    </>
  );
}
