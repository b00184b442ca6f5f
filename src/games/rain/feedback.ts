import { prepareSounds } from '../../platform/sound';
import type { Feedback } from '../../play/game';
import { isWon } from './rules/level';
import { type RainEvent, type State, streakOf } from './rules/rules';
import { isMilestone } from './rules/streak';
import { wayOf } from './ways';

type Sounds = NonNullable<Feedback['sounds']>;

prepareSounds(['splash', 'spill', 'chime', 'thunder', 'flood', 'win', 'lose']);

/** In semitones. Any of these notes sounds well with any other. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 24];
const CHORD = [0, -5, -12];

/** A streak climbs the scale. Each ten adds a voice and climbs again, and each five ends in a run of notes. */
function chimesFor(streak: number): Sounds {
  if (streak < 2) return [];
  const note = SCALE[(streak - 1) % SCALE.length] ?? 0;
  const chime = (semitones: number, delay: number, volume: number): Sounds[number] => [
    'chime',
    { rate: 2 ** ((note + semitones - 5) / 12), delay, volume },
  ];
  const voices = CHORD.slice(0, Math.ceil(streak / SCALE.length)).map((below) => chime(below, 0, 0.6));
  return isMilestone(streak) ? [...voices, chime(-5, 0.09, 0.5), chime(0, 0.18, 0.7)] : voices;
}

function soundsOf(event: RainEvent, streak: number): Sounds {
  if (event.type === 'began') return [];
  if (event.type === 'ended') return isWon(event.play) ? [['win'], ['thunder', { delay: 0.25 }]] : [['lose']];
  if (!event.isCaught) return [['splash', { volume: 0.15, rate: 0.7 }]];
  if (!event.drop.isRight) return [['spill']];
  return [['splash', { rate: 0.85 + event.play.water * 0.06 }], ...chimesFor(streak)];
}

export function feedback(event: RainEvent, state: State): Feedback {
  const streak = streakOf(state);
  const news = event.type === 'landed' ? wayOf(event.play.pace).describe(event, event.play) : undefined;
  const isCheered = event.type === 'landed' && event.isCaught && isMilestone(streak);
  return { sounds: soundsOf(event, streak), say: isCheered ? `${streak} in a row! ${news}` : news };
}
