export type Direction = 'up' | 'down' | 'left' | 'right';

const DIRECTIONS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/** Names a key by its position, or by its letter where Android reports none. */
export function keyPosition(event: KeyboardEvent): string {
  return event.code || (event.key.length === 1 ? `Key${event.key.toUpperCase()}` : event.key);
}

/** Arrows, and the keys where WASD lie on any layout. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  return (
    DIRECTIONS[keyPosition(event)] ?? (event.key.startsWith('Arrow') ? DIRECTIONS[event.key] : undefined)
  );
}

/** Chords belong to the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** A key still held from play must not press the button that has just taken focus. */
export function ignoreHeldPresses(): void {
  addEventListener(
    'keydown',
    (event) => {
      const presses = event.key === 'Enter' || event.key === ' ';
      if (event.repeat && presses && (event.target as Element).closest?.('button, a')) event.preventDefault();
    },
    true,
  );
}
