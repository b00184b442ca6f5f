import { directionOf, isShortcut, keyPosition } from '../../../platform/keyboard';
import type { Run } from '../../../play/run';
import type { Digging } from '../digging';
import type { GestureHandlers } from './gestures';
import type { BoardState } from '../rules/rules';
import { type Direction, DIRECTIONS, stepFrom } from '../rules/grid';
import type { Pointing } from '../view/view';

/** Turns keys, the pad and gestures into actions. */
export interface Controller extends GestureHandlers, Pointing {
  onKey(event: KeyboardEvent): void;
  toggleFlagging(): void;
  askForHint(): void;
}

export interface ControllerHandlers {
  /** Flagging began or ended, or the marker moved. */
  onMarker(marker: number | undefined, wasFlagging: boolean): void;
  onFarTap(): void;
}

export function makeController<T extends Digging>(
  { game, state, waiting, act }: Run<T>,
  handlers: ControllerHandlers,
): Controller {
  /** The game once every waiting press is played: a quick second press starts from there. */
  function ahead(): BoardState {
    if (waiting.length === 0) return state;
    const copy = structuredClone(state);
    game.rules.step(copy, waiting);
    return copy;
  }

  function nextCell(direction: Direction): number | undefined {
    return stepFrom(state.size, ahead().at, direction);
  }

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
    // A held key runs along tunnels, but never digs: that could be fatal.
    else if (!repeat || state.dug.includes(nextCell(direction) ?? -1)) act(direction);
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
      const { at } = ahead();
      const direction = DIRECTIONS.find((way) => stepFrom(state.size, at, way) === cell);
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
