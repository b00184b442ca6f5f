import { clamp, lerp } from '../../../core/numbers';
import type { StageSize } from '../../../platform/stage';
import type { Frame } from '../../../ui/field';
import type { DigEvent, State } from '../rules/rules';
import { DIRECTIONS, distance, goalOf, type Size, START } from '../rules/grid';
import { ghostCell, sightOf, sightsOf } from '../rules/sight';
import type { Ghost } from '../rules/ghost';
import { burst, type Effect, ripple, tear, warp } from './effects';
import { CORNERS, drawDigger, drawDrill, drawGhost, drawGoal } from './figures';
import { type Ground, makeGround } from './ground';
import { drawHint, drawPath, drawSonarFrame, drawStars } from './marks';
import { ink, type Point, pointOf, within } from './pen';
import { COLOURS, UNIT } from './shapes';

/** The end of a game: the board is uncovered, the path is replayed, and then all is still. */
const REVEAL_SECONDS = 0.6;
const REPLAY_SECONDS = 2;
export const FINALE_SECONDS = 4;

/** The replay is fast, and a full-size digger passing to and fro would flash. */
const RUNNER_SCALE = 0.5;
const MARGIN = 3;
const GLOW_STEPS = 16;

/** Where the board lies on its stage, in CSS pixels, with cells of a whole number of device pixels. */
export function boardBox(size: Size, { width, height, density }: StageSize): Point & { side: number } {
  const snap = (length: number): number => Math.floor(length * density) / density;
  const side = Math.max(1, snap((Math.min(width, height) - 2 * MARGIN) / size)) * size;
  return { x: snap((width - side) / 2), y: snap((height - side) / 2), side };
}

export interface View {
  show(event: DigEvent): void;
  /** `marker` is the cell chosen for a flag. */
  draw(frame: Frame, marker?: number): void;
}

function glide(point: Point, target: Point, { elapsed, calm }: Frame): void {
  const share = calm || !elapsed ? 1 : Math.min(1, elapsed * 26);
  point.x = lerp(point.x, target.x, share);
  point.y = lerp(point.y, target.y, share);
}

export function makeView(state: State, ghosts: Ghost[] = []): View {
  const { size } = state;
  const side = size * UNIT;
  const goal = pointOf(size, goalOf(state));
  const home = pointOf(size, START);
  const digger = pointOf(size, state.at);
  const runners = ghosts.map((ghost) => ({ ...ghost, point: { ...home } }));
  let sights = sightsOf(state);
  let ground: Ground | undefined;
  let groundKey = '';
  let painted: typeof sights | undefined;
  let effects: Effect[] = [];
  let [thrust, jolt, sinceEnd] = [0, 0, 0];

  function show({ type, cell }: DigEvent): void {
    sights = sightsOf(state);
    const point = pointOf(size, cell);
    const { green, dim, red, amber, purple, ghost } = COLOURS;
    if (type === 'dig' || type === 'won') {
      thrust = 1;
      effects.push(burst(point, [dim, green, '#1c7a3e'], 16, 55, 0.5));
      if (state.sonar) effects.push(ripple(point, dim, 1, 3.6, 0.45));
    } else if (type === 'danger' || type === 'lost') {
      jolt = 1;
      effects.push(burst(point, [red, amber], 44, 130, 0.8), ripple(point, red, 1, 7, 0.5));
      if (ground) effects.push(tear(ground.sprite.image, side));
    } else if (type === 'teleport') effects.push(warp(point));
    else if (type === 'hint') effects.push(ripple(point, ghost, 5, 1, 0.6));
    else if (type === 'flag' || type === 'unflag') effects.push(ripple(point, amber, 0.6, 2, 0.3));
    else if (type !== 'walk') [thrust, jolt] = [1, Math.max(jolt, 0.3)];
    if (type === 'danger' || type === 'teleport') {
      Object.assign(digger, home);
      effects.push(ripple(home, type === 'danger' ? red : purple, 6, 1, 0.6));
    }
    if (type === 'won')
      effects.push(ripple(point, green, 1, size * 2.5, 1), burst(point, [green, '#fff'], 40, 120, 1));
  }

  function drawGround(frame: Frame, pixels: number): void {
    const key = `${pixels}/${frame.textScale}`;
    const isNew = !ground || key !== groundKey;
    if (!ground || isNew) ground = makeGround(size, pixels, frame.textScale);
    groundKey = key;
    const isRevealing = state.outcome && !isNew && !frame.calm;
    const reach = isRevealing ? (sinceEnd / REVEAL_SECONDS) * size * 2 : Infinity;
    const last = state.moves.at(-1)?.cell ?? START;
    if (isNew || isRevealing || painted !== sights) {
      for (const [cell, sight] of sights.entries()) {
        if (!isRevealing || distance(size, last, cell) <= reach) ground.show(cell, sight);
      }
      painted = sights;
    }
    // Pixel for pixel: smoothing would only slow the copy.
    frame.context.imageSmoothingEnabled = false;
    frame.context.drawImage(ground.sprite.image, 0, 0, side, side);
  }

  function drawPlayer({ context, calm, time, textScale }: Frame, point: Point, scale = 1): void {
    const facing = DIRECTIONS.indexOf(state.moves.at(-1)?.direction ?? 'right');
    const [sight, isBlinking] = [sightOf(state, state.at), !calm && time % 3.2 > 3.05];
    within(context, point, () => drawDrill(context, calm ? 0 : thrust), scale, (facing * Math.PI) / 2);
    ground?.stamp(context, point, `digger ${sight} ${isBlinking} ${scale}`, (blank) =>
      within(blank, home, () => drawDigger(blank, sight, isBlinking, textScale), scale),
    );
  }

  function drawGem({ context, calm, time }: Frame): void {
    const glow = Math.round((calm ? 0.5 : 0.5 + Math.sin(time * 3) / 2) * GLOW_STEPS) / GLOW_STEPS;
    ground?.stamp(context, goal, `goal ${glow}`, (blank) =>
      within(blank, home, () => drawGoal(blank, glow), 0.86),
    );
  }

  function drawFinale(frame: Frame): void {
    const { context, calm, elapsed } = frame;
    const progress = (sinceEnd - REVEAL_SECONDS) / REPLAY_SECONDS;
    const share = calm || state.outcome === 'lost' ? 1 : clamp(progress, 0, 1);
    const tip = drawPath(context, state, share);
    if (state.outcome === 'lost') return;
    if (share < 1) return share ? drawPlayer(frame, tip, RUNNER_SCALE) : drawPlayer(frame, digger);
    if (progress - elapsed / REPLAY_SECONDS < 1) {
      effects.push(burst(goal, [COLOURS.amber, COLOURS.green, '#fff'], 70, 150, 1.2));
    }
    drawStars(context, state, calm ? 1 : Math.min(1, (progress - 1) * 6));
  }

  function drawPlay(frame: Frame, marker?: number): void {
    const { context } = frame;
    for (const { state: ghost, isChallenge, point } of runners) {
      glide(point, pointOf(size, ghostCell(ghost, state)), frame);
      within(context, point, () => drawGhost(context, isChallenge));
    }
    if (state.sonar) drawSonarFrame(context, digger);
    drawPlayer(frame, digger);
    drawHint(context, state);
    if (marker !== undefined)
      within(context, pointOf(size, marker), () => ink(context, CORNERS, COLOURS.amber, 2));
  }

  function draw(frame: Frame, marker?: number): void {
    const { context, elapsed, calm, time } = frame;
    const box = boardBox(size, frame);
    if (state.outcome) sinceEnd += elapsed;
    thrust = Math.max(0, thrust - elapsed * 6);
    jolt = calm ? 0 : Math.max(0, jolt - elapsed * 2.5);
    glide(digger, pointOf(size, state.at), frame);
    context.clearRect(0, 0, frame.width, frame.height);
    context.save();
    const shake = (rate: number): number => Math.round(Math.sin(time * rate) * jolt * 8);
    context.translate(box.x + shake(70), box.y + shake(53));
    // On whole pixels, as a soft-edged clip slows all that is drawn through it.
    context.beginPath();
    context.rect(-MARGIN, -MARGIN, box.side + 2 * MARGIN, box.side + 2 * MARGIN);
    context.clip();
    context.scale(box.side / side, box.side / side);
    drawGround(frame, Math.round((box.side / size) * frame.density));
    drawGem(frame);
    effects = calm ? [] : effects.filter((effect) => elapsed && (effect.age += elapsed) < effect.seconds);
    for (const effect of effects) {
      effect.draw(context, effect.age / effect.seconds, frame);
      context.globalAlpha = 1;
    }
    if (state.outcome) drawFinale(frame);
    else drawPlay(frame, marker);
    context.restore();
  }

  return { show, draw };
}
