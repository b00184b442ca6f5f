import type { VNode } from 'preact';
import { ReadAloud } from '../screens/read-aloud';

interface UntimedButtonsProps {
  /** The word that waits. */
  word?: string;
  onChoose(catches: boolean): void;
}

export function UntimedButtons({ word, onChoose }: UntimedButtonsProps): VNode {
  return (
    <>
      <p class="visually-hidden">{word && `The drop says: ${word}`}</p>
      <div class="rain-answers">
        <button
          class="button primary"
          data-focus
          aria-keyshortcuts="ArrowLeft"
          onClick={() => onChoose(true)}
        >
          <kbd aria-hidden="true">←</kbd> Catch
        </button>
        <button class="button primary" aria-keyshortcuts="ArrowRight" onClick={() => onChoose(false)}>
          Let it fall <kbd aria-hidden="true">→</kbd>
        </button>
      </div>
      <div class="rain-say-word">{word && <ReadAloud text={word} />}</div>
    </>
  );
}
