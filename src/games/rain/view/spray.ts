import type { Frame } from '../../../ui/field';
import { FOAM, FULL_TURN } from './brush';

export interface Droplet {
  x: number;
  y: number;
  across: number;
  down: number;
  size: number;
  secondsLeft: number;
}

interface Burst {
  x: number;
  y: number;
  count: number;
  /** Launch speed, in pixels a second. */
  force: number;
  /** -1 throws it all to the left, and 1 to the right. */
  lean?: number;
}

export function burst({ x, y, count, force, lean = 0 }: Burst): Droplet[] {
  return Array.from({ length: count }, () => {
    const angle = (Math.random() - 0.5) * (lean ? 0.8 : 2) + lean * 0.9;
    const speed = force * (0.45 + Math.random() * 0.55);
    const size = force * (0.008 + Math.random() * 0.012);
    return { x, y, across: Math.sin(angle) * speed, down: -Math.cos(angle) * speed, size, secondsLeft: 0.7 };
  });
}

/** Moves and draws the droplets, and returns those still in the air. */
export function drawSpray({ context, elapsed }: Frame, droplets: Droplet[], gravity: number): Droplet[] {
  if (droplets.length === 0) return droplets;
  context.fillStyle = FOAM;
  for (const droplet of droplets) {
    droplet.down += gravity * elapsed;
    droplet.x += droplet.across * elapsed;
    droplet.y += droplet.down * elapsed;
    droplet.secondsLeft -= elapsed;
    const radius = droplet.size * Math.max(0, Math.min(1, droplet.secondsLeft * 4));
    // One at a time: a lone circle is far quicker to fill than a path of many.
    context.beginPath();
    context.arc(droplet.x, droplet.y, radius, 0, FULL_TURN);
    context.fill();
  }
  return droplets.filter((droplet) => droplet.secondsLeft > 0);
}
