import { clamp, lerp } from '../../../core/numbers';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { drawAbout, drawSprite, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { HOLD_TICKS } from '../rules/pace';

/** `draw` is given the share of the effect that has passed. */
export interface Effect {
  seconds: number;
  /** Drawn over the cards. */
  isOnTop?: boolean;
  draw(frame: Frame, share: number): void;
}

const CONFETTI = ['#fff', '#ffd54a', '#5cffc0', '#8fd0ff'];
const FLAMES = ['#ff6a2b', '#ffb02e', '#ffeeb0'];
const SNOWFLAKES = 24;
/** Where the score is, just above the field. */
const SCORE = { x: 50, y: -20 };

export function flipAway(front: Sprite, back: Sprite, left: number, top: number): Effect {
  const [x, y] = [left + front.width / 2, top + front.height / 2];
  return {
    seconds: 0.5,
    draw(frame, share) {
      frame.context.globalAlpha = Math.min(1, (frame.calm ? 1 : 3) * (1 - share));
      if (frame.calm) return drawAbout(frame.context, front, x, y);
      const turn = Math.cos(Math.min(1, share * 1.8) * Math.PI);
      const size = 1.05 - 0.7 * share * share;
      const side = turn > 0 ? front : back;
      const wide = (Math.abs(turn) * size * front.width) / side.width;
      drawAbout(frame.context, side, x, y - 90 * share * share, wide, size);
    },
  };
}

/** Pops up where it was won, long enough to be read, then flies to the score. */
export function flyToScore(signs: Sprite[], x: number, y: number): Effect {
  // Each sign has a margin for its outline, and only the alert keeps a gap after it.
  const steps = signs.map((sign, index) => sign.width - (index > 0 ? sign.height / 3.4 : sign.height / 8));
  const width = steps.reduce((sum, step) => sum + step, 0);
  function drawRow(frame: Frame, middle: number, top: number, size: number): void {
    let left = middle - (width * size) / 2;
    signs.forEach((sign, index) => {
      drawAbout(frame.context, sign, left + (sign.width * size) / 2, top, size);
      left += (steps[index] ?? 0) * size;
    });
  }
  return {
    seconds: 0.95,
    draw(frame, share) {
      const left = clamp(x, width * 0.55, frame.width - width * 0.6);
      const flown = Math.max(0, share * 2.5 - 1.5) ** 2;
      if (frame.calm) {
        frame.context.globalAlpha = 1 - flown;
        return drawRow(frame, left, y, 1);
      }
      const size = Math.min(1, 0.6 + share * 5) - flown / 2;
      drawRow(frame, lerp(left, SCORE.x, flown), lerp(y - 20 * share, SCORE.y, flown), size);
    },
  };
}

export function burst(x: number, y: number, count: number, isHot: boolean): Effect {
  const colors = isHot ? FLAMES : CONFETTI;
  const bits = Array.from({ length: count }, (_, index) => {
    const [angle, reach] = [Math.random() * 2 * Math.PI, 80 + Math.random() * 140];
    return {
      across: Math.cos(angle) * reach,
      down: Math.sin(angle) * reach,
      color: colors[index % colors.length],
    };
  });
  return {
    seconds: 0.7,
    draw({ context }, share) {
      const [spread, side] = [1 - (1 - share) ** 3, 9 * (1 - share)];
      for (const { across, down, color } of bits) {
        context.fillStyle = color ?? '';
        context.fillRect(x + across * spread, y + down * spread + 50 * share * share, side, side * 0.7);
      }
    },
  };
}

/** Comes back in from the edge where a card was lost, and sinks. */
export function heartbreak(label: Sprite, y: number): Effect {
  return {
    seconds: 1.1,
    draw(frame, share) {
      const moved = frame.calm ? 0 : share;
      frame.context.globalAlpha = Math.min(1, 3 * (1 - share));
      drawAbout(
        frame.context,
        label,
        frame.width - label.width * 0.4 - 40 * Math.sqrt(moved),
        y + 70 * moved ** 3,
      );
    },
  };
}

/** A lost meaning slides back on to the table with its answer, for as long as the table waits. */
export function showAnswer(card: Sprite, y: number): Effect {
  return {
    seconds: HOLD_TICKS / TICKS_PER_SECOND,
    isOnTop: true,
    draw(frame, share) {
      const outside = frame.calm ? 0 : Math.max(0, 1 - share * 8) ** 2;
      frame.context.globalAlpha = Math.min(1, 12 * (1 - share));
      drawSprite(
        frame.context,
        card,
        Math.round(lerp(frame.width - card.width - 8, frame.width, outside)),
        y,
      );
    },
  };
}

/** Where a drifting speck is, by the clock alone: its x, and the share of its way that it has gone. */
function drift({ width, time }: Frame, index: number): [x: number, way: number] {
  return [
    ((index * 0.618) % 1) * width + Math.sin(time * 2 + index) * 10,
    (index * 0.37 + time * (0.2 + (index % 5) * 0.06)) % 1,
  ];
}

export function drawSnow(frame: Frame, flake: Sprite): void {
  for (let index = 0; index < SNOWFLAKES * frame.detail; index++) {
    const [x, way] = drift(frame, index);
    drawAbout(frame.context, flake, x, way * frame.height, 0.5 + (index % 3) * 0.3);
  }
}

export function drawEmbers(frame: Frame, count: number): void {
  for (let index = 0; index < count * frame.detail; index++) {
    const [x, way] = drift(frame, index);
    const side = 6 * (1 - way);
    frame.context.fillStyle = FLAMES[index % FLAMES.length] ?? '';
    frame.context.fillRect(x, frame.height * (1 - way * 0.45), side, side * 2);
  }
}
