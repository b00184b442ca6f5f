import { prepareSounds, type SoundName } from '../../platform/sound';
import type { Feedback } from '../../play/game';
import type { BoardState, DigEvent } from './rules/rules';
import { hazardsAround } from './rules/grid';

const SOUNDS: Record<DigEvent['type'], [name: SoundName, rate?: number, volume?: number]> = {
  walk: ['dig', 1.6, 0.35],
  dig: ['dig'],
  danger: ['danger'],
  teleport: ['warp'],
  won: ['win'],
  lost: ['danger', 0.8],
  edge: ['bump'],
  blocked: ['bump'],
  flag: ['tap', 1.4],
  unflag: ['tap', 0.8],
  'no-flag': ['bump', 1.3, 0.6],
  hint: ['warp', 2, 0.4],
  'no-hint': ['bump', 1.3, 0.6],
  spare: ['life'],
  guess: ['bump'],
  rock: ['bump', 0.7],
};

prepareSounds(['dig', 'bump', 'danger', 'warp', 'win', 'lose', 'life']);

/** Only sounds: what is said goes with the screen's Status line. */
export function feedback({ type, cell }: DigEvent, state: BoardState): Feedback {
  const [name, rate = 1, volume] = SOUNDS[type];
  const wobble = name === 'dig' ? 0.9 + Math.random() * 0.25 : 1;
  const sounds: Feedback['sounds'] = [[name, { rate: rate * wobble, volume }]];
  if (type === 'lost') sounds.push(['lose', { delay: 0.35 }]);
  // Sonar pings higher as hazards crowd in.
  const near = type === 'dig' && state.sonar ? hazardsAround(state, cell) : 0;
  if (near) sounds.push(['tap', { rate: 1 + near * 0.3, volume: 0.6, delay: 0.06 }]);
  return { sounds };
}
