import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newGuest } from '../records/current';
import { currentPlayer } from '../records/records';
import { deletePlayer, listGuest, listPlayers, savePlayer, switchPlayer } from '../records/store';
import type { Player } from '../records/types';
import { announce } from '../ui/announce';
import { Dialog } from '../ui/dialog';
import { Icon, ICONS } from '../ui/icon';
import { useLoaded } from '../ui/use-loaded';
import { PlayerForm } from './player-form';
import { nameOf, PlayerTag } from './player-tag';

interface Step {
  kind: 'new' | 'edit' | 'delete' | 'undeleted';
  player: Player;
}

/** Switching, adding, renaming and deleting players. */
export function PlayersDialog({ onClose }: { onClose(): void }): VNode | null {
  const [step, setStep] = useState<Step | undefined>(undefined);
  const players = useLoaded(() => (listGuest(), listPlayers()), [!step]);
  const me = currentPlayer();
  const toList = (): void => setStep(undefined);
  if (!players) return null;

  async function choose(player: Player): Promise<void> {
    await switchPlayer(player);
    onClose();
    announce(`${nameOf(player)} is playing.`);
  }

  async function save(player: Player): Promise<void> {
    await savePlayer(player);
    if (step?.kind === 'new' || player.id === me.id) await choose(player);
    else toList();
  }

  if (!step) {
    return (
      <Dialog key="list" title="Who is playing?" onClose={onClose}>
        {!me.name && (
          <button class="button primary" onClick={() => setStep({ kind: 'edit', player: me })}>
            Take a nickname
          </button>
        )}
        <ul class="player-list">
          {players.map((player) => (
            <li key={player.id}>
              <button
                class="button"
                aria-current={player.id === me.id}
                data-focus={player.id === me.id || undefined}
                onFocus={(event) => event.currentTarget.scrollIntoView({ block: 'nearest' })}
                onClick={() => choose(player)}
              >
                <PlayerTag player={player} />
              </button>
              <button
                class="button round"
                aria-label={`Edit ${nameOf(player)}`}
                onClick={() => setStep({ kind: 'edit', player })}
              >
                <Icon path={ICONS.pencil} />
              </button>
            </li>
          ))}
        </ul>
        <div class="row player-actions">
          <button class="button" onClick={() => setStep({ kind: 'new', player: newGuest() })}>
            New player
          </button>
          <button class="button" onClick={onClose}>
            Close
          </button>
        </div>
      </Dialog>
    );
  }

  const { kind, player } = step;
  if (kind === 'new' || kind === 'edit') {
    return (
      <Dialog key="form" title={kind === 'new' ? 'New player' : 'Edit player'} onClose={toList}>
        {kind === 'edit' && !player.name && <p>You keep every score that you set as a guest.</p>}
        <PlayerForm player={player} others={players.filter(({ id }) => id !== player.id)} onSave={save} />
        <div class="row player-actions">
          <button class="button" onClick={toList}>
            Cancel
          </button>
          {kind === 'edit' && (
            <button class="button alarm" onClick={() => setStep({ kind: 'delete', player })}>
              Delete player
            </button>
          )}
        </div>
      </Dialog>
    );
  }

  const remove = async (): Promise<void> =>
    setStep((await deletePlayer(player.id)) ? undefined : { kind: 'undeleted', player });
  return (
    <Dialog key="delete" title="Delete this player?" onClose={toList}>
      <PlayerTag player={player} />
      <p>Their scores, roots and settings will be gone for good.</p>
      {kind === 'undeleted' && (
        <p class="alarm" role="alert">
          Storage is not available, so nothing was deleted.
        </p>
      )}
      <div class="row player-actions">
        <button class="button" data-focus onClick={toList}>
          Keep
        </button>
        <button class="button alarm" onClick={remove}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}
