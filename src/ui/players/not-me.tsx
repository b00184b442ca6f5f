import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  currentPlayer,
  listPlayers,
  type Player,
  switchPlayer,
  switchToNewGuest,
} from '../../records/records';
import { announce } from '../announce';
import { Dialog } from '../dialog';
import { PlayerTag } from './player-tag';
import './not-me.css';

interface NotMeProps {
  /** Stands in for a guest's. */
  name?: string;
  /** The same for the other guests, so that each can find her own game. */
  nameOf?(guest: Player): Promise<string | undefined>;
  /** Players whom nobody may become from here. */
  isHidden?(player: Player): boolean;
}

/** Says whose game this is, and lets another child take the device. */
export function NotMe({ name = '', nameOf, isHidden }: NotMeProps): VNode {
  const me = currentPlayer();
  const [others, setOthers] = useState<[player: Player, shown: Player][] | undefined>(undefined);

  async function become(player?: Player): Promise<void> {
    await (player ? switchPlayer(player) : switchToNewGuest());
    setOthers(undefined);
    announce(player ? 'This is your game.' : 'This is a new game. The other one is kept.');
  }

  async function ask(): Promise<void> {
    const found = (await listPlayers()).filter((player) => player.id !== me.id && !isHidden?.(player));
    if (!found.length) return become();
    const names = await Promise.all(found.map((player) => player.name || nameOf?.(player)));
    setOthers(found.map((player, index) => [player, { ...player, name: names[index] ?? '' }]));
  }

  return (
    <div class="not-me row centered">
      <span>
        Playing as <PlayerTag player={{ ...me, name: me.name || name }} />
      </span>
      <button class="button" onClick={ask}>
        Not me
      </button>
      {others && (
        <Dialog title="Who are you?" closer="Cancel" onClose={() => setOthers(undefined)}>
          <p>Everyone’s game is kept.</p>
          <button class="button primary" data-focus onClick={() => become()}>
            Someone new
          </button>
          {others.map(([player, shown]) => (
            <button key={player.id} class="button" onClick={() => become(player)}>
              <PlayerTag player={shown} />
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}
