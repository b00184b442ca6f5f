import type { VNode } from 'preact';
import { guestNumber, type Player } from '../../records/records';
import './player-tag.css';

export function nameOf(player: Player | undefined): string {
  const number = player && guestNumber(player.id);
  return player?.name || (number ? `Guest ${number}` : 'Guest');
}

/** A player's picture and name. The name keeps its own writing direction. */
export function PlayerTag({ player }: { player: Player | undefined }): VNode {
  return (
    <span class="player-tag">
      <span aria-hidden="true">{player?.picture}</span>
      <bdi key={nameOf(player)} translate={!player?.name}>
        {nameOf(player)}
      </bdi>
    </span>
  );
}
