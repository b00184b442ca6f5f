import type { BoardId } from './board';
import { readCode, writeCode } from './code';
import type { State } from './rules';
import { readGhost } from './ghost';

const LINK_START = '#/dig/board/';

/** As much of a link as can be used, and what was wrong with the rest. */
export interface Invitation {
  board?: BoardId;
  /** The ghost as the link spells it. */
  ghostText?: string;
  /** The sender's finished game. */
  ghost?: State;
  problem?: string;
}

export function writeLink(board: BoardId, ghostText?: string): string {
  return LINK_START + writeCode(board) + (ghostText ? `/${ghostText}` : '');
}

/** Reads a code, a code and a ghost, or a pasted message that holds a whole link. */
export function readLink(text: string): Invitation {
  const start = text.indexOf(LINK_START);
  if (start < 0 && text.includes('://')) return { problem: 'That is not a link to a Dig board.' };
  const rest = start < 0 ? text : (text.slice(start + LINK_START.length).split(/\s/, 1)[0] ?? '');
  // Mail and chat add queries and punctuation to a link's end.
  const [code = '', tail = ''] = (rest.split(/[?&]/, 1)[0] ?? '').split('/', 2);
  const board = readCode(code.replace(/%20/g, ' '));
  if ('problem' in board) return board;
  if (!/[\w%]/.test(tail)) return { board };
  const ghostText = tail.match(/[A-Za-z\d]+/)?.[0] ?? tail;
  const ghost = readGhost(board, ghostText);
  return 'problem' in ghost ? { board, ghostText, ...ghost } : { board, ghostText, ghost };
}
