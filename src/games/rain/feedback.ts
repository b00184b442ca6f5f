import { prepareSounds } from '../../platform/sound';
import type { Feedback } from '../../play/game';
import { isAnnouncing, type Landing, type Level, waitingWord } from './rules/level';
import type { RainEvent } from './rules/rules';
import { isMilestone } from './rules/streak';
import { dropsWait } from './rules/tuning';
import { knownPartOf } from './words';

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
  if (event.type === 'began')
    return isAnnouncing(event.play) ? [['thunder', { volume: 0.5, rate: 1.5 }]] : [];
  if (event.type === 'ended') return event.isWon ? [['win'], ['thunder', { delay: 0.25 }]] : [['lose']];
  if (!event.isCaught) return [['splash', { volume: 0.15, rate: 0.7 }]];
  if (!event.drop.isRight) return [['spill']];
  return [['splash', { rate: 0.85 + event.play.water * 0.06 }], ...chimesFor(streak)];
}

function describe({ drop, isCaught }: Landing, play: Level, streak: number, score: string): string {
  if (!isCaught) return dropsWait(play.pace) ? `${drop.word} fell.` : '';
  if (drop.isRight)
    return `${isMilestone(streak) ? `${streak} in a row! ` : ''}${drop.word} is right. ${score}`;
  if (drop.isFalseFriend) return `${drop.word} is a false friend: it only has the letters. ${score}`;
  const own = knownPartOf(drop.word);
  return `${drop.word} is wrong${own ? `: its ${own.kind} means ${own.meaning}` : ''}. ${score}`;
}

/** `score` tells a screen reader how the game stands. */
export function feedbackOf(event: RainEvent, streak: number, score: string): Feedback {
  const sounds = soundsOf(event, streak);
  if (event.type !== 'landed') return { sounds };
  const word = waitingWord(event.play);
  const told = [describe(event, event.play, streak, score), event.cheer, word && `Next word: ${word}.`];
  if (event.cheer) sounds.push(['chime', { rate: 2, delay: 0.12, volume: 0.5 }]);
  return { sounds, say: told.filter(Boolean).join(' ') };
}
