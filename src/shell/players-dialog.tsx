import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  areTwins,
  currentPlayer,
  listPlayers,
  loadBackups,
  loadStore,
  newGuest,
  type Player,
  savePlayer,
  switchPlayer,
} from '../records/records';
import { announce } from '../ui/announce';
import { Dialog } from '../ui/dialog';
import { Icon, ICONS } from '../ui/icon';
import { useLoaded } from '../ui/use-loaded';
import { loadKinds } from './kinds';
import { PlayerForm } from './player-form';
import { nameOf, PlayerTag } from '../ui/players/player-tag';

interface Step {
  kind: 'new' | 'edit' | 'delete' | 'join';
  player: Player;
}

interface ConfirmationProps {
  title: string;
  player: Player;
  consequence: string;
  refusal: string;
  action: string;
  /** Resolves with false, or rejects, if nothing could be changed. */
  act(): Promise<boolean>;
  onClose(): void;
}

/** Asks before a step that cannot be undone. */
function Confirmation({
  title,
  player,
  consequence,
  refusal,
  action,
  act,
  onClose,
}: ConfirmationProps): VNode {
  const [hasFailed, setFailed] = useState(false);
  async function confirm(): Promise<void> {
    if (await act().catch(() => false)) onClose();
    else setFailed(true);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <PlayerTag player={player} />
      <p>{consequence}</p>
      {hasFailed && (
        <p class="alarm" role="alert">
          Storage is not available, so nothing was changed.
        </p>
      )}
      <div class="row player-actions">
        <button class="button" data-focus onClick={onClose}>
          {refusal}
        </button>
        <button class="button alarm" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

/** Switching, adding, renaming, joining and deleting players. */
export function PlayersDialog({ onClose }: { onClose(): void }): VNode | null {
  const [step, setStep] = useState<Step | undefined>(undefined);
  const players = useLoaded(listPlayers, [!step]);
  const me = currentPlayer();
  const toList = (): void => setStep(undefined);
  if (!players) return null;
  const twinOf = (player: Player): Player | undefined => players.find((other) => areTwins(player, other));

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
        {players
          .filter((player) => player.id < (twinOf(player)?.id ?? ''))
          .map((player) => (
            <button key={player.id} class="button" onClick={() => setStep({ kind: 'join', player })}>
              Join the two players called {player.name}
            </button>
          ))}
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
          <button class="button" onClick={() => setStep({ kind: 'new', player: newGuest(players) })}>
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

  if (kind === 'join') {
    return (
      <Confirmation
        title="Join these players?"
        player={player}
        consequence="If both are you, they become one player with the scores, stars and games of both. This cannot be undone."
        refusal="Keep apart"
        action="Join"
        act={async () =>
          (await loadBackups()).joinPlayers(player, twinOf(player) as Player, await loadKinds())
        }
        onClose={toList}
      />
    );
  }

  return (
    <Confirmation
      title="Delete this player?"
      player={player}
      consequence="Their scores, stars and settings will be gone for good."
      refusal="Keep"
      action="Delete"
      act={async () => (await loadStore()).deletePlayer(player.id)}
      onClose={toList}
    />
  );
}
