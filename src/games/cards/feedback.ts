import { counted } from '../../core/text';
import { prepareSounds } from '../../platform/sound';
import type { Feedback } from '../../play/game';
import type { Card, GameEvent, State } from './rules/types';

prepareSounds(['take', 'miss', 'freeze', 'life', 'bump', 'danger', 'lose', 'win']);

/** A streak climbs a major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

function soundsOf(event: GameEvent, state: State): Feedback['sounds'] {
  switch (event.type) {
    case 'taken': {
      const semitones = event.alert === 'BAD' ? -4 : (SCALE[state.streak - 1] ?? 12);
      return [event.card.kind === 'plain' ? ['take', { rate: 2 ** (semitones / 12) }] : [event.card.kind]];
    }
    case 'typed':
      return [['tap', { rate: 1 + event.card.typed / 20, volume: 0.6 }]];
    case 'miss':
      return [['miss']];
    case 'dropped':
    case 'shown':
      return [['bump']];
    case 'lost':
      return [[state.isStep ? 'bump' : 'danger']];
    case 'over':
      return [[state.lives > 0 ? 'win' : 'lose', { delay: 0.3 }]];
  }
}

/** What a card that has gone was asking for. */
function answerOf({ word, prompt }: Card): string {
  return prompt ? `${word}: ${prompt.label}` : word;
}

/** What to type now, at the untimed pace. */
export function untimedPrompt({ cards: [card], mode, tally, goal }: State): string {
  if (!card) return '';
  const heading = `Card ${tally.taken + 1} of ${goal}: ${card.word}.`;
  if (card.prompt && !card.isShown)
    return `${heading} Type a ${card.prompt.kind} with that meaning, or a question mark to be shown one.`;
  const keys = card.letters.slice(card.typed, mode === 'letter' ? 1 : undefined).toUpperCase();
  return `${heading} Type ${[...keys].join(', ')}.`;
}

function newsOf(event: GameEvent, state: State): string | undefined {
  if (event.type === 'lost' && !state.isStep)
    return `Lost ${answerOf(event.card)}. ${counted(state.lives, 'life', 'lives')} left.`;
  if ((event.type === 'lost' || event.type === 'passed') && event.card.prompt)
    return `Missed ${answerOf(event.card)}.`;
  if (!state.untimed) return;
  if (event.type === 'taken') return `${event.alert}, ${counted(event.points, 'point')}.`;
  if (event.type === 'miss') return `MISS. ${untimedPrompt(state)}`;
  if (['dealt', 'dropped', 'shown'].includes(event.type)) return untimedPrompt(state);
}

export function feedback(event: GameEvent, state: State): Feedback {
  return { sounds: soundsOf(event, state), say: newsOf(event, state) };
}
