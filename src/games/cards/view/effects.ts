import { clamp, lerp } from '../../../core/numbers';
import type { Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';

/** `draw` is given the share of the effect that has passed. */
export interface Effect {
  seconds: number;
  draw(frame: Frame, share: number): void;
}

const CONFETTI = ['#fff', '#5b2fd1', '#ff4f8b', '#12a5f0'];
const FLAMES = ['#ff3d00', '#ff8a00', '#fff'];
const SNOWFLAKES = 24;
/** Where the score is, just above the field. */
const SCORE = { x: 50, y: -20 };

function drawAbout(frame: Frame, sprite: Sprite, x: number, y: number, wide = 1, tall = wide): void {
  const [width, height] = [sprite.width * wide, sprite.height * tall];
  frame.context.drawImage(sprite.image, x - width / 2, y - height / 2, width, height);
}

export function flipAway(front: Sprite, back: Sprite, x: number, y: number): Effect {
  return {
    seconds: 0.5,
    draw(frame, share) {
      frame.context.globalAlpha = Math.min(1, (frame.calm ? 1 : 3) * (1 - share));
      if (frame.calm) return drawAbout(frame, front, x, y);
      const turn = Math.cos(Math.min(1, share * 1.8) * Math.PI);
      const size = 1.1 - 0.7 * share * share;
      const side = turn > 0 ? front : back;
      const wide = (Math.abs(turn) * size * front.width) / side.width;
      drawAbout(frame, side, x, y - 90 * share * share, wide, size);
    },
  };
}

/** Pops up where it was won, long enough to be read, then flies to the score. */
export function flyToScore(label: Sprite, x: number, y: number): Effect {
  return {
    seconds: 0.95,
    draw(frame, share) {
      const left = clamp(x, label.width * 0.45, frame.width - label.width * 0.45);
      const flown = Math.max(0, share * 2.5 - 1.5) ** 2;
      if (frame.calm) {
        frame.context.globalAlpha = 1 - flown;
        return drawAbout(frame, label, left, y);
      }
      const size = Math.min(1, 0.6 + share * 5) - flown / 2;
      drawAbout(frame, label, lerp(left, SCORE.x, flown), lerp(y - 20 * share, SCORE.y, flown), size);
    },
  };
}

export function burst(x: number, y: number, count: number, isHot: boolean): Effect {
  const colours = isHot ? FLAMES : CONFETTI;
  const bits = Array.from({ length: count }, (_, index) => {
    const [angle, reach] = [Math.random() * 2 * Math.PI, 60 + Math.random() * 110];
    return {
      across: Math.cos(angle) * reach,
      down: Math.sin(angle) * reach,
      colour: colours[index % colours.length],
    };
  });
  return {
    seconds: 0.7,
    draw({ context }, share) {
      const [spread, side] = [1 - (1 - share) ** 3, 12 * (1 - share)];
      for (const { across, down, colour } of bits) {
        context.fillStyle = colour ?? '';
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
      drawAbout(frame, label, frame.width - label.width * 0.4 - 40 * Math.sqrt(moved), y + 70 * moved ** 3);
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
    drawAbout(frame, flake, x, way * frame.height, 0.5 + (index % 3) * 0.3);
  }
}

export function drawEmbers(frame: Frame, count: number): void {
  for (let index = 0; index < count * frame.detail; index++) {
    const [x, way] = drift(frame, index);
    const side = 12 * (1 - way);
    frame.context.fillStyle = FLAMES[index % FLAMES.length] ?? '';
    frame.context.fillRect(x, frame.height * (1 - way * 0.45), side, side);
  }
}
