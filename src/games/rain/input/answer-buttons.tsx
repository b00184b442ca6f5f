import type { VNode } from 'preact';
import type { Action } from '../rules/level';
import { ReadAloud } from '../../../ui/read-aloud';
import './answer-buttons.css';

interface AnswerProps {
  /** The word that waits. */
  word?: string;
  act(action: Action): void;
}

export function AnswerButtons({ word, act }: AnswerProps): VNode {
  const onChoose = (catches: boolean): void => act({ type: 'choose', catches });
  return (
    <>
      <p class="visually-hidden" translate={false}>
        {word && `The drop says: ${word}`}
      </p>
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
