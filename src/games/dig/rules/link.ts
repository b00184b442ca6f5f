import type { BoardId } from './board';
import { readCode, writeCode } from './code';
import type { State } from './rules';
import { readGhost } from './ghost';

const LINK_START = '#/dig/board/';

/** As much of a link as can be used, and what was wrong with the rest. */
export interface Invitation {
  board?: BoardId;
  /** The run as the link spells it. */
  run?: string;
  /** The sender's finished game. */
  rival?: State;
  problem?: string;
}

export function writeLink(board: BoardId, run?: string): string {
  return LINK_START + writeCode(board) + (run ? `/${run}` : '');
}

/** Reads a code, a code and a run, or a pasted message that holds a whole link. */
export function readLink(text: string): Invitation {
  const start = text.indexOf(LINK_START);
  if (start < 0 && text.includes('://')) return { problem: 'That is not a link to a Dig board.' };
  const rest = start < 0 ? text : (text.slice(start + LINK_START.length).split(/\s/, 1)[0] ?? '');
  // Mail and chat add queries and punctuation to a link's end.
  const [code = '', tail = ''] = (rest.split(/[?&]/, 1)[0] ?? '').split('/', 2);
  const board = readCode(code.replace(/%20/g, ' '));
  if ('problem' in board) return board;
  if (!/[\w%]/.test(tail)) return { board };
  const run = tail.match(/[A-Za-z\d]+/)?.[0] ?? tail;
  const rival = readGhost(board, run);
  return 'problem' in rival ? { board, run, ...rival } : { board, run, rival };
}
