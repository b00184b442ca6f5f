import { useRef } from 'preact/hooks';

/** A click this soon after a pointer is that pointer's own. A screen reader or the Enter key sends the click alone. */
export const ECHO_MS = 600;

interface PressHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/** Gives handlers for on-screen keys that act as a finger lands, so that two quick thumbs lose no press. */
export function usePress(): (act: (event: Event) => void) => PressHandlers {
  const lastRelease = useRef(-Infinity);
  return (act) => ({
    onPointerDown: (event) => event.button === 0 && act(event),
    onPointerUp: (event) => (lastRelease.current = event.timeStamp),
    onClick: (event) => event.timeStamp - lastRelease.current > ECHO_MS && act(event),
  });
}
