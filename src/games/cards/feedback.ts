import { counted } from '../../core/text';
import { playSound, prepareSounds } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { UNTIMED_CARDS } from './rules/pace';
import type { GameEvent, State } from './rules/types';

prepareSounds(['take', 'miss', 'freeze', 'life', 'bump', 'danger', 'lose', 'win']);

/** A streak climbs a major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

export function playSoundOf(event: GameEvent, state: State): void {
  if (event.type === 'taken') {
    const semitones = event.alert === 'BAD' ? -4 : (SCALE[state.streak - 1] ?? 12);
    if (event.card.kind === 'plain') playSound('take', { rate: 2 ** (semitones / 12) });
    else playSound(event.card.kind);
  } else if (event.type === 'typed') playSound('tap', { rate: 1 + event.card.typed / 20, volume: 0.6 });
  else if (event.type === 'miss') playSound('miss');
  else if (event.type === 'dropped') playSound('bump');
  else if (event.type === 'lost') playSound('danger');
  else if (event.type === 'over') playSound(state.lives > 0 ? 'win' : 'lose', { delay: 0.3 });
}

/** What to type now, at the untimed pace. */
export function untimedPrompt({ cards: [card], mode, tally }: State): string {
  if (!card) return '';
  const keys = card.letters.slice(card.typed, mode === 'letter' ? 1 : undefined).toUpperCase();
  return `Card ${tally.taken + 1} of ${UNTIMED_CARDS}: ${card.word}. Type ${[...keys].join(', ')}.`;
}

export function announceEvent(event: GameEvent, state: State): void {
  if (event.type === 'lost')
    announce(`Lost ${event.card.word}. ${counted(state.lives, 'life', 'lives')} left.`);
  if (!state.untimed) return;
  if (event.type === 'taken') announce(`${event.alert}, ${counted(event.points, 'point')}.`);
  else if (event.type === 'miss') announce(`MISS. ${untimedPrompt(state)}`);
  else if (event.type === 'dealt' || event.type === 'dropped') announce(untimedPrompt(state));
}
