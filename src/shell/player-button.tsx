import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPlayer, loadStore } from '../records/records';
import { PlayerTag } from './player-tag';

interface PlayerButtonProps {
  /** The list of players is too large to ship with the menu. */
  loadDialog(): Promise<ComponentType<{ onClose(): void }>>;
  onFailure?(): void;
}

/** Shows who is playing, and opens the list of players. */
export function PlayerButton({ loadDialog, onFailure }: PlayerButtonProps): VNode {
  const [dialog, setDialog] = useState<VNode | undefined>(undefined);
  async function open(): Promise<void> {
    const [PlayersDialog] = await Promise.all([loadDialog(), loadStore()]);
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
