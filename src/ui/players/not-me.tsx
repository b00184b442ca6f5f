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

/** Says whose game this is, and lets another child take the device. `name` stands in for a guest's. */
export function NotMe({ name = '' }: { name?: string }): VNode {
  const me = currentPlayer();
  const [others, setOthers] = useState<Player[] | undefined>(undefined);

  async function become(player?: Player): Promise<void> {
    await (player ? switchPlayer(player) : switchToNewGuest());
    setOthers(undefined);
    announce(player ? 'This is your game.' : 'This is a new game. The other one is kept.');
  }

  async function ask(): Promise<void> {
    const found = (await listPlayers()).filter(({ id }) => id !== me.id);
    if (found.length) setOthers(found);
    else await become();
  }

  return (
    <div class="not-me row centred">
      <span>
        Playing as <PlayerTag player={{ ...me, name: me.name || name }} />
      </span>
      <button class="button" onClick={ask}>
        Not me
      </button>
      {others && (
        <Dialog title="Who are you?" onClose={() => setOthers(undefined)}>
          <p>Everyone’s game is kept.</p>
          <button class="button primary" data-focus onClick={() => become()}>
            Someone new
          </button>
          {others.map((player) => (
            <button key={player.id} class="button" onClick={() => become(player)}>
              <PlayerTag player={player} />
            </button>
          ))}
          <button class="button" onClick={() => setOthers(undefined)}>
            Cancel
          </button>
        </Dialog>
      )}
    </div>
  );
}
