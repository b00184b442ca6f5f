import { clamp, lerp } from '../../../core/numbers';
import type { Context, Point } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { Ghost } from '../rules/ghost';
import { DIRECTIONS, distance, goalOf, START } from '../rules/grid';
import type { BoardState, DigEvent } from '../rules/rules';
import { ghostCell, sightsOf } from '../rules/sight';
import { cellPixels, makePainter, type Piece } from './canvas';
import { type Earth, TERMINAL } from './earths';
import { burst, type Effect, ripple, tear, warp } from './effects';
import { drawDigger, drawDrill, drawGhost, drawGoal, drawSpare, drawWorn, RING } from './figures';
import { BLEED, type Ground, makeGround } from './ground';
import { drawPath, drawSonarFrame, drawStars, hintMarks, MARKS } from './marks';
import { ink, pointOf, within } from './pen';
import { COLORS, UNIT } from './shapes';

/** The end of a game: the board is uncovered, the path is replayed, and then all is still. */
export const REVEAL_SECONDS = 0.6;
const REPLAY_SECONDS = 2;
export const FINALE_SECONDS = 4;

/** The replay is fast, and a full-size digger passing to and fro would flash. */
const RUNNER_SCALE = 0.5;
/** Few, as the canvas rests between them. */
const GLOW_STEPS = 6;
const HOME = { x: 0, y: 0 };

/** The cells that the player is pointing at. */
export interface Pointing {
  /** Chosen for a flag. */
  marker?: number;
  /** Under a long press, which flags it on release. */
  held?: number;
}

export interface View {
  show(event: DigEvent): void;
  draw(frame: Frame, pointing?: Pointing): void;
  /** Gives back its canvases' memory, once it has left the screen. */
  release(): void;
}

export interface BoardView extends View {
  /** `share` is how much of it must be painted by now, so that the work can be spread over frames. */
  groundFor(frame: Frame, share?: number): Ground;
  /** Jolts the board and raises dust, as the digger comes down on it. */
  land(): void;
}

interface ViewOptions {
  ghosts?: Ghost[];
  earth?: Earth;
  /** A win leads on to another board, so its path is not replayed. */
  leadsOn?: boolean;
}

function glide(point: Point, target: Point, { elapsed, calm }: Frame): void {
  const isThere = Math.abs(point.x - target.x) + Math.abs(point.y - target.y) < 0.3;
  const share = Math.min(1, elapsed * 26);
  if (calm || !elapsed || isThere) Object.assign(point, target);
  else Object.assign(point, { x: lerp(point.x, target.x, share), y: lerp(point.y, target.y, share) });
}

export function makeView(
  state: BoardState,
  { ghosts = [], earth = TERMINAL, leadsOn }: ViewOptions = {},
): BoardView {
  const { size } = state;
  const goal = pointOf(size, goalOf(state));
  const digger = pointOf(size, state.at);
  const runners = ghosts.map((ghost) => ({ ...ghost, point: { ...HOME } }));
  const crumbs = [earth.glint, ...earth.soils.slice(0, 1)];
  const paint = makePainter(size);
  let sights = sightsOf(state);
  let ground: Ground | undefined;
  let groundKey = '';
  let cellsLaid = 0;
  let painted: typeof sights | undefined;
  let effects: Effect[] = [];
  let [thrust, jolt, sinceEnd] = [0, 0, 0];
  const letterAt = (cell: number): string => state.letters?.[cell]?.trim() ?? '';

  function release(): void {
    // A danger's tear copies from the ground.
    if (ground) effects = [];
    ground?.release();
    ground = undefined;
  }

  function show({ type, cell }: DigEvent): void {
    sights = sightsOf(state);
    const point = pointOf(size, cell);
    const { green, dim, red, amber, purple, ghost, pink } = COLORS;
    if (type === 'dig' || type === 'won' || type === 'spare') {
      thrust = 1;
      effects.push(burst(point, crumbs, 10, 45, 0.4));
      if (state.sonar) effects.push(ripple(point, dim, 1, 3.4, 0.35));
    } else if (type === 'danger' || type === 'lost') {
      jolt = 1;
      effects.push(burst(point, [red, amber], 44, 130, 0.8), ripple(point, red, 1, 7, 0.5));
      if (ground) effects.push(tear(ground.image, size * UNIT));
    } else if (type === 'teleport') effects.push(warp(point));
    else if (type === 'rock') {
      [thrust, jolt] = [1, 0.5];
      effects.push(burst(point, ['#aab2ba', amber], 16, 70, 0.5));
    } else if (type === 'hint') effects.push(ripple(point, ghost, 5, 1, 0.6));
    else if (type === 'flag' || type === 'unflag') effects.push(ripple(point, amber, 0.6, 2, 0.3));
    else if (type !== 'walk') [thrust, jolt] = [1, Math.max(jolt, 0.3)];
    if (type === 'danger' || type === 'teleport') {
      Object.assign(digger, HOME);
      effects.push(ripple(HOME, type === 'danger' ? red : purple, 6, 1, 0.6));
    }
    if (type === 'spare')
      effects.push(ripple(point, pink, 1, 6, 0.7), burst(point, [pink, '#fff'], 24, 80, 0.8));
    if (type === 'won')
      effects.push(ripple(point, green, 1, size * 2.5, 1), burst(point, [green, '#fff'], 40, 120, 1));
  }

  function groundFor(frame: Frame, share = 1): Ground {
    const pixels = cellPixels(size, frame);
    const key = `${pixels}/${frame.textScale}`;
    if (!ground || key !== groundKey) {
      release();
      ground = makeGround(size, earth, pixels, frame.textScale);
      [groundKey, cellsLaid] = [key, 0];
    }
    for (const sight of sights.slice(cellsLaid, Math.ceil(sights.length * share)))
      ground.show(cellsLaid, sight, letterAt(cellsLaid++));
    return ground;
  }

  /** Returns the cells that changed. At the end they are uncovered in a wave from the last step. */
  function updateGround({ calm }: Frame, { show: showCell }: Ground): Point[] {
    if (painted === sights) return [];
    const reach = state.outcome && !calm ? (sinceEnd / REVEAL_SECONDS) * size * 2 : Infinity;
    const last = state.moves.at(-1)?.cell ?? START;
    if (reach >= size * 2) painted = sights;
    return sights.flatMap((sight, cell) =>
      distance(size, last, cell) <= reach && showCell(cell, sight, letterAt(cell)) ? pointOf(size, cell) : [],
    );
  }

  /** Painted once for each `look`. */
  function figure(point: Point, look: string, paintIt: (blank: Context) => void, scale = 1): Piece {
    return {
      look,
      extent: [{ ...point }, BLEED + 1],
      draw: (context) =>
        ground?.stamp(context, point, look, (blank) => within(blank, HOME, () => paintIt(blank), scale)),
    };
  }

  function player({ calm, time, textScale }: Frame, point: Point, scale = 1): Piece[] {
    const turn = (DIRECTIONS.indexOf(state.moves.at(-1)?.direction ?? 'right') * Math.PI) / 2;
    const push = calm ? 0 : Math.round(thrust * 2) / 3;
    const [sight, isBlinking] = [sights[state.at] ?? 'dug', !calm && time % 3.2 > 3.05];
    const worn = typeof sight === 'number' ? String(sight) : letterAt(state.at);
    const isSmiling = worn === '';
    const body = figure(
      point,
      `digger ${isSmiling} ${isBlinking} ${scale}`,
      (blank) => drawDigger(blank, isSmiling, isBlinking),
      scale,
    );
    // What changes from step to step is drawn afresh, as a new stamp costs a frame.
    function drawAll(context: Context): void {
      within(context, point, () => drawDrill(context, push), scale, turn);
      body.draw(context);
      within(context, point, () => drawWorn(context, worn, textScale), scale);
    }
    return [{ ...body, look: `${body.look} ${turn} ${push} ${worn}`, draw: drawAll }];
  }

  function treasures({ calm, time }: Frame): Piece[] {
    const glow = Math.round((calm ? 0.5 : 0.5 + Math.sin(time * 3) / 2) * GLOW_STEPS) / GLOW_STEPS;
    const spare = sights.indexOf('spare');
    const gem = figure(goal, `goal ${glow}`, (blank) => drawGoal(blank, glow), 0.86);
    if (spare < 0) return [gem];
    return [gem, figure(pointOf(size, spare), `spare ${glow}`, (blank) => drawSpare(blank, glow), 0.92)];
  }

  function finale(frame: Frame): Piece[] {
    const { calm, elapsed } = frame;
    const isWon = state.outcome === 'won';
    if (isWon && leadsOn) return player(frame, digger);
    const progress = (sinceEnd - REVEAL_SECONDS) / REPLAY_SECONDS;
    const share = calm || !isWon ? 1 : clamp(progress, 0, 1);
    const grown = calm ? 1 : clamp((progress - 1) * 6, 0, 1);
    if (isWon && progress >= 1 && progress - elapsed / REPLAY_SECONDS < 1) {
      effects.push(burst(goal, [COLORS.amber, COLORS.green, '#fff'], 70, 150, 1.2));
    }
    function drawReplay(context: Context): void {
      const tip = drawPath(context, state, share);
      if (share < 1)
        player(frame, share ? tip : digger, share ? RUNNER_SCALE : 1).forEach((piece) => piece.draw(context));
      else if (isWon) drawStars(context, state, grown);
    }
    return [{ look: `replay ${share} ${grown}`, draw: drawReplay }];
  }

  function inPlay(frame: Frame, { marker, held }: Pointing): Piece[] {
    const pieces = runners.map(({ state: ghost, isChallenge, point }) => {
      glide(point, pointOf(size, ghostCell(ghost, state)), frame);
      return figure(point, `ghost ${isChallenge}`, (blank) => drawGhost(blank, isChallenge));
    });
    if (state.sonar) {
      pieces.push({
        look: 'frame',
        extent: [{ ...digger }, UNIT],
        draw: (context) => drawSonarFrame(context, digger),
      });
    }
    pieces.push(...player(frame, digger));
    for (const [mark, cells] of hintMarks(state)) {
      pieces.push(...cells.map((cell) => figure(pointOf(size, cell), mark, MARKS[mark])));
    }
    if (marker !== undefined) pieces.push(figure(pointOf(size, marker), 'marker', MARKS.marker));
    if (held !== undefined) {
      // Wide enough to show round a thumb.
      const point = pointOf(size, held);
      const ring = (context: Context): void =>
        within(context, point, () => ink(context, RING, COLORS.amber, 1), 3);
      pieces.push(figure(point, 'marker', MARKS.marker), { look: 'held', extent: [point, UNIT], draw: ring });
    }
    return pieces;
  }

  function draw(frame: Frame, pointing: Pointing = {}): void {
    const { elapsed, calm, time } = frame;
    const under = groundFor(frame);
    if (state.outcome) sinceEnd += elapsed;
    thrust = Math.max(0, thrust - elapsed * 6);
    jolt = calm ? 0 : Math.max(0, jolt - elapsed * 2.5);
    glide(digger, pointOf(size, state.at), frame);
    effects = calm ? [] : effects.filter((effect) => (effect.age += elapsed) < effect.seconds);
    const playing = effects.map((effect): Piece => {
      const share = effect.age / effect.seconds;
      return {
        look: `effect ${share}`,
        extent: effect.extent?.(share),
        draw(context) {
          effect.draw(context, share, frame);
          context.globalAlpha = 1;
        },
      };
    });
    const swing = (rate: number): number => Math.round(Math.sin(time * rate) * jolt * 8);
    paint(frame, {
      ground: under.image,
      changed: updateGround(frame, under),
      pieces: [...treasures(frame), ...playing, ...(state.outcome ? finale(frame) : inPlay(frame, pointing))],
      shake: jolt ? { x: swing(70), y: swing(53) } : undefined,
    });
  }

  function land(): void {
    jolt = 1;
    effects.push(burst(HOME, crumbs, 36, 110, 0.7), ripple(HOME, earth.glint, 1, size * 2, 0.6));
  }

  return { show, draw, release, groundFor, land };
}
