import { type Context, paintSprite, type Sprite } from '../../../../platform/paint';
import type { Layout } from '../../rules/geometry';
import { fadeDown, fillOval, FOAM, NAVY, paintGlow, scatter, WHITE } from '../../view/brush';

/** Where the tower stands. It gains a floor with each word. */
export interface Site {
  left: number;
  ground: number;
  width: number;
  floorHeight: number;
  floors: number;
}

export function siteOf({ width, height, street, scale }: Layout, floors: number): Site {
  const ground = street - 8 * scale;
  const floorHeight = Math.min((ground * 0.66) / Math.max(floors, 6), 30 * scale);
  const across = Math.min(floorHeight * 2.9, width * 0.2);
  // On a wide screen it stands clear of the word's panel.
  const middle = width * (height > width ? 0.7 : 0.87);
  return { left: middle - across / 2, ground, width: across, floorHeight, floors };
}

/** Each floor steps in a little from the one below. */
function insetOf({ width, floors }: Site, floor: number): number {
  return width * 0.07 * Math.floor((floor * 3) / Math.max(floors, 3));
}

export function paintFloor(site: Site, floor: number, density: number): Sprite {
  const { width, floorHeight: height } = site;
  const inset = insetOf(site, floor);
  const across = width - inset * 2;
  return paintSprite(width, height + 1, density, (context) => {
    context.fillStyle = fadeDown(context, 0, height, '#3b5598', '#22386f');
    context.fillRect(inset + 2, 0, across - 4, height + 1);
    context.fillStyle = '#0a163855';
    context.fillRect(inset + across * 0.8, 0, across * 0.2 - 2, height + 1);
    context.fillStyle = '#8fabe6';
    context.fillRect(inset, 0, across, height * 0.1);
    const bay = (across - 8) / 4;
    for (let pane = 0; pane < 4; pane++) {
      const [x, radius] = [inset + 4 + bay * (pane + 0.5), bay * 0.26];
      context.fillStyle = scatter(floor * 4 + pane) < 0.7 ? FOAM : '#8fabe6';
      context.beginPath();
      context.arc(x, height * 0.3 + radius, radius, Math.PI, 0);
      context.rect(x - radius, height * 0.3 + radius, radius * 2, height * 0.52 - radius);
      context.fill();
    }
  });
}

/** The floors still to come, and the crane that lifts them. */
export function traceScaffold(site: Site, built: number): Path2D {
  const { left, ground, width, floorHeight, floors } = site;
  const path = new Path2D();
  for (let floor = built; floor < floors; floor++) {
    const [x, y] = [left + insetOf(site, floor) + 2, ground - (floor + 1) * floorHeight];
    const across = width - (x - left) * 2;
    path.rect(x, y, across, floorHeight);
    path.moveTo(x, y + (floor % 2) * floorHeight);
    path.lineTo(x + across, y + (1 - (floor % 2)) * floorHeight);
  }
  const beam = floorHeight * 0.32;
  const [mast, jib] = [left + width + beam, ground - (floors + 1.5) * floorHeight];
  const tip = left - beam;
  path.rect(mast, jib, beam, ground - jib);
  path.rect(tip, jib, mast + beam * 3.5 - tip, beam * 0.7);
  path.rect(mast + beam * 2, jib + beam * 0.7, beam * 1.5, beam);
  path.moveTo(mast, jib);
  for (let rung = 1; jib + rung * beam < ground; rung++)
    path.lineTo(mast + (rung % 2) * beam, jib + rung * beam);
  path.moveTo(tip + beam, jib);
  path.lineTo(mast + beam / 2, jib - beam * 2.2);
  path.lineTo(mast + beam * 3.5, jib);
  path.moveTo(mast + beam / 2, jib - beam * 2.2);
  path.lineTo(mast + beam / 2, jib);
  path.moveTo(left + width / 2, jib + beam * 0.7);
  path.lineTo(left + width / 2, jib + floorHeight);
  return path;
}

/** The roof of a finished tower, grown by `share`, with its lamp. */
export function drawSpire(context: Context, site: Site, share: number): void {
  const { left, ground, width, floorHeight, floors } = site;
  const [x, base] = [left + width / 2, ground - floors * floorHeight];
  const half = width / 2 - insetOf(site, floors - 1);
  const top = base - floorHeight * 2 * share;
  paintGlow(context, x, top, floorHeight * 2.4 * share, FOAM, 0.65);
  context.beginPath();
  context.moveTo(x - half, base);
  context.quadraticCurveTo(x, base - floorHeight * 0.3 * share, x, top);
  context.quadraticCurveTo(x, base - floorHeight * 0.3 * share, x + half, base);
  context.fillStyle = fadeDown(context, top, base, WHITE, '#8fabe6', NAVY);
  context.fill();
  context.fillStyle = WHITE;
  fillOval(context, x, top, floorHeight * 0.2 * share);
}
