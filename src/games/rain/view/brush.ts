import { clamp } from '../../../core/numbers';
import type { Context } from '../../../platform/paint';

/** Navy, white, black and gray, and tints between them. */
export const NAVY = '#0a1638';
export const NIGHT = '#050a1c';
export const WATER = '#5f84d6';
export const FOAM = '#dbe6fb';
export const WHITE = '#fff';

export const FULL_TURN = Math.PI * 2;

/** From 0 in level 1 to 1 in level 12: how wild the weather looks. */
export function stormOf(level: number): number {
  return Math.min(1, (level - 1) / 11);
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp(share, 0, 1)) ** 3;
}

/** The same scatter in every frame, from 0 to 1, with nothing to store. */
export function scatter(index: number): number {
  const wave = Math.sin(index * 127.1 + 11.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function fadeDown(context: Context, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** A round light that fades to nothing. `color` has six digits, and `strength` is from 0 to 1. */
export function paintGlow(
  context: Context,
  x: number,
  y: number,
  radius: number,
  color: string,
  strength: number,
): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, color);
  glow.addColorStop(0.45, `${color}66`);
  glow.addColorStop(1, `${color}00`);
  context.fillStyle = glow;
  context.globalAlpha = strength;
  fillOval(context, x, y, radius);
  context.globalAlpha = 1;
}

export function fillOval(context: Context, x: number, y: number, across: number, down = across): void {
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, FULL_TURN);
  context.fill();
}
