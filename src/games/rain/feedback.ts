import { prepareSounds } from '../../platform/sound';
import type { Feedback } from '../../play/game';
import { isWon } from './rules/level';
import type { RainEvent } from './rules/rules';
import { wayOf } from './ways';

prepareSounds(['splash', 'spill', 'thunder', 'flood', 'win', 'lose']);

function soundsOf(event: RainEvent): Feedback['sounds'] {
  if (event.type === 'began') return [];
  if (event.type === 'ended') return isWon(event.play) ? [['win'], ['thunder', { delay: 0.25 }]] : [['lose']];
  if (!event.isCaught) return [['splash', { volume: 0.15, rate: 0.7 }]];
  return event.drop.isRight ? [['splash', { rate: 0.85 + event.play.water * 0.06 }]] : [['spill']];
}

export function feedback(event: RainEvent): Feedback {
  const say = event.type === 'landed' ? wayOf(event.play.pace).describe(event, event.play) : undefined;
  return { sounds: soundsOf(event), say };
}
