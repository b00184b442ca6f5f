// A ghost is a won game written as text, to be raced.
import { hashText } from '../../../core/hash';
import { type ActionLog, replay, TICKS_PER_SECOND } from '../../../core/rules';
import type { BoardId } from './board';
import { type Refusal, writeCode } from './code';
import { type Action, rules, type State } from './rules';
import { type Direction, DIRECTIONS } from './grid';

const VERSION = 1;
/** Keeps a whole link under the 2,000 characters that work everywhere. */
const LONGEST_TEXT = 1800;
const LONGEST_TICKS = 60 * 60 * TICKS_PER_SECOND;
const CHECK_LENGTH = 4;

/** Numbers are written in base 26, high digit first. A capital says that another digit follows. */
const BASE = 26;
const NUMBER = /[A-Z]*[a-z]/g;
const LETTER_A = 10;

const [SPEEDRUN, SONAR, HINTED] = [1, 2, 4];

function writeNumber(value: number): string {
  const letters = value
    .toString(BASE)
    .replace(/./g, (digit) => (parseInt(digit, BASE) + LETTER_A).toString(36));
  return letters.slice(0, -1).toUpperCase() + letters.slice(-1);
}

function readNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * BASE + parseInt(letter, 36) - LETTER_A, 0);
}

/** Adds the check digits, which also tie the run to its board. */
export function sealGhost(board: BoardId, body: string): string {
  const hash = hashText(writeCode(board) + body).toString(36);
  return body + hash.padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

/** A won game's settings and moves, each move with the ticks since the one before. */
export function writeGhost({ board, mode, sonar, hinted, moves }: State): string {
  const settings = (mode === 'speedrun' ? SPEEDRUN : 0) + (sonar ? SONAR : 0) + (hinted ? HINTED : 0);
  const steps = moves.map(({ direction, tick }, index) => {
    const wait = tick - (moves[index - 1]?.tick ?? tick);
    return wait * DIRECTIONS.length + DIRECTIONS.indexOf(direction);
  });
  return sealGhost(board, [VERSION, settings, ...steps].map(writeNumber).join(''));
}

/** The finished game that replaying the ghost gives. A ghost states no time of its own. */
export function readGhost(board: BoardId, text: string): State | Refusal {
  const tooLong = { problem: 'The run in this link is too long to race.' };
  const impossible = { problem: 'The run in this link is not possible on this board.' };
  if (text.length > LONGEST_TEXT) return tooLong;
  const body = text.slice(0, -CHECK_LENGTH);
  if (!/^[A-Za-z]+[a-z]$/.test(body) || sealGhost(board, body) !== text) {
    return { problem: 'The run in this link is damaged or cut short. Ask for the link again.' };
  }
  const [version = 0, settings = 0, ...steps] = (body.match(NUMBER) ?? []).map(readNumber);
  if (version > VERSION) return { problem: 'The run in this link needs a newer version of the arcade.' };
  if (version < VERSION || settings > SPEEDRUN + SONAR + HINTED) return impossible;
  const log: ActionLog<Action> = [];
  let tick = 0;
  for (const step of steps) {
    const wait = Math.floor(step / DIRECTIONS.length);
    // The timer starts with the first move, and play takes one move a tick.
    if (wait > 0 !== log.length > 0) return impossible;
    tick += wait;
    log.push([tick, DIRECTIONS[step % DIRECTIONS.length] as Direction]);
  }
  if (tick > LONGEST_TICKS) return tooLong;
  const mode = settings & SPEEDRUN ? 'speedrun' : 'normal';
  const state = replay(rules, { board, mode, sonar: (settings & SONAR) > 0 }, log, tick + 1);
  if (state.outcome !== 'won' || state.moves.length !== log.length) return impossible;
  return { ...state, hinted: (settings & HINTED) > 0 };
}

export interface Ghost {
  /** Otherwise it is the player's own best. */
  isChallenge: boolean;
  /** Its finished game. */
  state: State;
}

export function ghostsOf(board: BoardId, texts: { challenge: string | null; best: string | null }): Ghost[] {
  return [texts.challenge, texts.best].flatMap((text, index) => {
    const state = text && readGhost(board, text);
    return !state || 'problem' in state ? [] : { isChallenge: index === 0, state };
  });
}
