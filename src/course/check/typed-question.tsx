import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { mayTakeFocus } from '../../ui/screen';
import type { Part } from '../../words/bank/types';
import { judgeTyped } from '../../words/questions/typed';
import './question-card.css';

const MOST_LETTERS = 30;

interface TypedQuestionProps {
  part: Part;
  /** The other parts under test, which a teacher may have given the same meaning. */
  studied?: Part[];
  /** `typed` is "" where the player did not know. */
  onAnswer(isRight: boolean, typed: string): void;
}

/** Asks for a part from its meaning, and shows no verdict. Kept mounted from part to part, it keeps a phone's keyboard up. */
export function TypedQuestion({ part, studied, onAnswer }: TypedQuestionProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [other, setOther] = useState('');
  function clear(refused = ''): void {
    setOther(refused);
    if (box.current) box.current.value = '';
    if (mayTakeFocus()) box.current?.focus();
  }
  useLayoutEffect(() => clear(), [part.id]);

  function submit(event: Event): void {
    event.preventDefault();
    const typed = box.current?.value.trim();
    // So a second press of Enter does not answer the next question.
    if (!typed) return clear(other);
    const verdict = judgeTyped(typed, part, studied);
    if (verdict === 'another') clear(typed);
    else onAnswer(verdict === 'right', typed);
  }

  return (
    <form class="question-card question-typed" onSubmit={submit}>
      <h2 id="typed-prompt" aria-live="polite" aria-atomic>
        <span key={part.id}>
          {`Type the ${part.kind} that means`} <strong>{part.meaning}</strong>
        </span>
      </h2>
      <div class="question-box">
        <input
          ref={box}
          type="text"
          data-focus
          aria-labelledby="typed-prompt"
          maxLength={MOST_LETTERS}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellcheck={false}
          enterKeyHint="go"
          {...{ writingsuggestions: 'false' }}
        />
        <button class="button primary">Next</button>
      </div>
      <p role="status">
        {other && (
          <span key={other}>{`“${other}” can mean that too. Which other one does? Have another go.`}</span>
        )}
      </p>
      <button key={part.id} type="button" class="button" onClick={() => onAnswer(false, '')}>
        I don’t know
      </button>
    </form>
  );
}
