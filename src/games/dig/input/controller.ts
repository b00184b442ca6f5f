import { directionOf, isShortcut, keyPosition } from '../../../platform/keyboard';
import type { Run } from '../../../play/run';
import type { Digging } from '../digging';
import { cellAhead, digByKey, wayTo } from './ahead';
import type { GestureHandlers } from './gestures';
import { type Direction, stepFrom } from '../rules/grid';
import type { Pointing } from '../view/view';

/** Turns keys, the pad and gestures into actions. */
export interface Controller extends GestureHandlers, Pointing {
  onKey(event: KeyboardEvent): void;
  toggleFlagging(): void;
  askForHint(): void;
}

interface ControllerHandlers {
  /** Flagging began or ended, or the marker moved. */
  onMarker(marker: number | undefined, wasFlagging: boolean): void;
  onFarTap(): void;
}

export function makeController<T extends Digging>(run: Run<T>, handlers: ControllerHandlers): Controller {
  const { state, act } = run;
  const nextCell = (direction: Direction): number | undefined =>
    stepFrom(state.size, cellAhead(run), direction);

  function flag(cell: number | undefined): void {
    if (cell !== undefined) act(cell);
  }

  function setMarker(cell: number | undefined): void {
    const wasFlagging = controller.marker !== undefined;
    controller.marker = cell;
    handlers.onMarker(cell, wasFlagging);
  }

  function onArrow(direction: Direction, { shiftKey, repeat }: KeyboardEvent): void {
    const { marker } = controller;
    if (marker !== undefined) setMarker(stepFrom(state.size, marker, direction) ?? marker);
    else if (shiftKey) flag(repeat ? undefined : nextCell(direction));
    else digByKey(run, direction, repeat);
  }

  const controller: Controller = {
    onKey(event) {
      if (isShortcut(event)) return;
      const direction = directionOf(event);
      const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : keyPosition(event);
      const isPress = [' ', 'Enter'].includes(event.key) && !(event.target as Element).closest('button, a');
      if (direction) onArrow(direction, event);
      else if (event.repeat) return;
      else if (letter === 'KeyF') controller.toggleFlagging();
      else if (letter === 'KeyH') controller.askForHint();
      else if (isPress) flag(controller.marker);
      else return;
      event.preventDefault();
    },
    onSwipe(direction) {
      if (controller.marker === undefined) act(direction);
      else flag(nextCell(direction));
    },
    onTap(cell) {
      if (controller.marker !== undefined) {
        controller.marker = cell;
        return flag(cell);
      }
      const direction = wayTo(run, cell);
      if (direction) act(direction);
      else handlers.onFarTap();
    },
    onHolding: (cell) => void (controller.held = cell),
    onHold: flag,
    toggleFlagging: () => setMarker(controller.marker === undefined ? state.at : undefined),
    askForHint: () => act('hint'),
  };
  return controller;
}
