import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPlayer, loadStore } from '../records/records';
import type { Player } from '../records/types';
import { loadPages } from './routes';

export function nameOf(player: Player | undefined): string {
  return player?.name || 'Guest';
}

/** A player's picture and name. The name keeps its own writing direction. */
export function PlayerTag({ player }: { player: Player | undefined }): VNode {
  return (
    <span class="player-tag">
      <span aria-hidden="true">{player?.picture}</span>
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}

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
