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
import './players-dialog.css';

interface Step {
  kind: 'new' | 'edit' | 'delete' | 'join';
  player: Player;
  hasFailed?: boolean;
}

const WARNINGS = {
  join: {
    title: 'Join these players?',
    text: 'If both are you, they become one player with the scores, stars and games of both. This cannot be undone.',
    buttons: ['Keep apart', 'Join'],
  },
  delete: {
    title: 'Delete this player?',
    text: 'Their scores, stars and settings will be gone for good.',
    buttons: ['Keep', 'Delete'],
  },
};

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
      <Dialog key="list" title="Who is playing?" closer="Close" onClose={onClose}>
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
        <ul class="player-list plain-list">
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
        <button class="button" onClick={() => setStep({ kind: 'new', player: newGuest(players) })}>
          New player
        </button>
      </Dialog>
    );
  }

  const { kind, player, hasFailed } = step;
  if (kind === 'new' || kind === 'edit') {
    return (
      <Dialog
        key="form"
        title={kind === 'new' ? 'New player' : 'Edit player'}
        closer="Cancel"
        onClose={toList}
      >
        {kind === 'edit' && !player.name && <p>You keep every score that you set as a guest.</p>}
        <PlayerForm player={player} others={players.filter(({ id }) => id !== player.id)} onSave={save} />
        {kind === 'edit' && (
          <button class="button alarm" onClick={() => setStep({ kind: 'delete', player })}>
            Delete player
          </button>
        )}
      </Dialog>
    );
  }

  async function change(): Promise<boolean> {
    if (kind === 'delete') return (await loadStore()).deletePlayer(player.id);
    return (await loadBackups()).joinPlayers(player, twinOf(player) as Player, await loadKinds());
  }
  const confirm = async (): Promise<void> =>
    setStep((await change().catch(() => false)) ? undefined : { ...step, hasFailed: true });
  const { title, text, buttons } = WARNINGS[kind];
  return (
    <Dialog key="warning" title={title} onClose={toList}>
      <PlayerTag player={player} />
      <p>{text}</p>
      {hasFailed && (
        <p class="alarm" role="alert">
          Storage is not available, so nothing was changed.
        </p>
      )}
      <div class="row spread">
        <button class="button" data-focus onClick={toList}>
          {buttons[0]}
        </button>
        <button class="button alarm" onClick={confirm}>
          {buttons[1]}
        </button>
      </div>
    </Dialog>
  );
}
