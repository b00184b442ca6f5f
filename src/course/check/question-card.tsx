import type { VNode } from 'preact';
import { cutAtWord } from '../../words/questions/reasoning';
import type { Question } from '../../words/questions/types';
import './question-card.css';

interface QuestionCardProps {
  question: Question;
  /** Marks the right option. */
  showsAnswer?: boolean;
  onChoose?(option: number): void;
}

/** A sentence question's sentence, with its word standing out. */
export function Sentence({ question }: { question: Question }): VNode {
  const [before, word, after] = cutAtWord(question);
  return (
    <span class="question-sentence">
      {before}
      <b translate={false}>{word}</b>
      {after}
    </span>
  );
}

/** A question and its options, numbered from 1. Sized by its font. */
export function QuestionCard({ question, showsAnswer, onChoose }: QuestionCardProps): VNode {
  const { kind, ask, subject, sentence, options, answer } = question;
  const asksForMeaning = kind !== 'part' && kind !== 'false-friend';
  return (
    <div class="question-card">
      <h2 data-focus>
        {sentence && <Sentence question={question} />} <span>{ask}</span>{' '}
        {!sentence && <strong translate={kind === 'part'}>{subject}</strong>}
      </h2>
      <div class="question-options">
        {options.map((option, index) => (
          <button
            key={option}
            class={`button ${showsAnswer && index === answer ? 'is-answer' : ''}`}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => onChoose?.(index)}
          >
            <kbd aria-hidden="true">{index + 1}</kbd>
            <span translate={asksForMeaning}>{option}</span>
            {showsAnswer && index === answer && (
              <span aria-label="is right" role="img">
                ✓
              </span>
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
