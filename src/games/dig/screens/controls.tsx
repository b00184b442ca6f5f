import type { VNode } from 'preact';
import { Icon } from '../../../ui/icon';
import { focusFirst } from '../../../ui/screen';
import type { Controller } from '../input/controller';
import { Pad } from '../input/pad';
import { SHAPES } from '../view/shapes';
import { Settling } from '../../../ui/double-tap';

export function MainMenu(): VNode {
  return (
    <a class="button" href="#/dig">
      Main Menu
    </a>
  );
}

interface ControlsProps {
  controller: Controller;
  /** Given where hints are limited. */
  hintsLeft?: number;
  hintTitle?: string;
  onRestart(): void;
}

/** Flag is the button beside the pad, because a thumb that slips onto it loses nothing. */
export function Controls({ controller, hintsLeft, hintTitle, onRestart }: ControlsProps): VNode {
  const isFlagging = controller.marker !== undefined;
  // The keys go back to the board, so that Space plants a flag rather than press the button again.
  const thenToBoard = (action: () => void) => (): void => {
    action();
    focusFirst(document.querySelector('.stage'));
  };
  return (
    <div class="dig-controls">
      <Pad verb={isFlagging ? 'Flag' : 'Move'} onPress={controller.onSwipe} />
      <Settling class="dig-buttons">
        <button class="button" title={hintTitle} onClick={thenToBoard(controller.askForHint)}>
          <span key={hintsLeft}>{hintsLeft === undefined ? 'Hint' : `Hint\u00a0×${hintsLeft}`}</span>
        </button>
        <button class="button" onClick={onRestart}>
          Restart
        </button>
        <button class="button" aria-pressed={isFlagging} onClick={thenToBoard(controller.toggleFlagging)}>
          <Icon path={SHAPES.flag} />
          Flag
        </button>
        <MainMenu />
      </Settling>
    </div>
  );
}
