// Each of these draws in one cell's square.
import type { Context } from '../../../platform/paint';
import { ink, write } from './pen';
import { COLORS, SHAPES } from './shapes';

export const RING = 'M12 2a10 10 0 100 20 10 10 0 000-20';
export const CORNERS = 'M1 7V1h6m10 0h6v6m0 10v6h-6M7 23H1v-6';
export const STAR = 'M12 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2z';

/** Points up. `thrust` is how far it is pushed out, from 0 to 1. */
export function drawDrill(context: Context, thrust: number): void {
  context.translate(0, -thrust * 4);
  ink(context, 'M7 5l5-8 5 8z', COLORS.green);
  ink(context, 'M8 3l7-1.5M10 0l3.5-.8', COLORS.black, 0.7);
}

/** A block cursor in a hard hat. */
export function drawDigger(context: Context, isSmiling: boolean, isBlinking: boolean): void {
  const body = 'M4 6h16v15H4z';
  ink(context, body, '#4dff8844', 5);
  ink(context, body, COLORS.bright, 1.6);
  ink(context, body, COLORS.bright);
  ink(context, 'M2 6.5V5h2q1-4 8-4t8 4h2v1.5z', COLORS.amber);
  ink(context, 'M12 3.6h.1', '#fff', 3);
  ink(context, isBlinking ? 'M7 8.8h2m6 0h2' : 'M8 8.2v1m8-1v1', COLORS.black, isBlinking ? 0.8 : 2);
  if (isSmiling) ink(context, 'M8 14q4 5 8 0', COLORS.black, 1.6);
}

/** In place of its smile, the digger wears the number or letter of the cell that it covers. */
export function drawWorn(context: Context, worn: string, textScale: number): void {
  if (/\d/.test(worn)) write(context, worn, COLORS.black, Math.min(15, 13 * textScale), 15.8);
  else write(context, worn, COLORS.black, 11, 14.4);
}

/** `glow` runs from 0 to 1. */
export function drawGoal(context: Context, glow: number): void {
  ink(context, SHAPES.goal, '#4dff8822', 5 + glow * 5);
  ink(context, SHAPES.goal, '#4dff8844', 2.5 + glow * 2);
  ink(context, SHAPES.goal, COLORS.green);
  ink(context, 'M7 4h5l-4 6 4 12L2 10z', '#fff8');
  ink(context, 'M2 10h20M12 4l4 6-4 12-4-12z', '#0b5c2a', 0.7);
}

export function drawSpare(context: Context, glow: number): void {
  ink(context, SHAPES.spare, '#ff8fc744', 5 + glow * 4);
  ink(context, SHAPES.spare, COLORS.black, 3);
  ink(context, SHAPES.spare, COLORS.pink);
  ink(context, 'M6.3 10a2.4 2.4 0 012.4-2.4', '#fff', 1.3);
}

/** A challenger's ghost is solid; the player's own is an outline. Both leave the number beneath readable. */
export function drawGhost(context: Context, isChallenge: boolean): void {
  const color = isChallenge ? COLORS.ghost : '#fff';
  if (isChallenge) ink(context, SHAPES.ghost, '#8fe9ff44');
  ink(context, SHAPES.ghost, color, 1.2);
  ink(context, 'M8.5 7v1m7-1v1', color, 1.8);
}
