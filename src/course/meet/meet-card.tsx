import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../../ui/announce';
import { clearestOf, cognateOf, definitionOf, makesOf, sumOf } from '../../words/bank/explanations';
import { labelOf, labelsOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import { Cognate } from '../../ui/cognate';
import { WordSum } from '../../ui/word-sum';
import './meet-card.css';

/** The card, for reading aloud. */
export function describeCard(part: Part): string {
  const words = clearestOf(part).map((word) => [word, definitionOf(word)].filter(Boolean).join(': '));
  const facts = [`The ${part.kind} ${part.forms[0]} means ${part.meaning}`, makesOf(part)];
  return [facts.filter(Boolean).join(', and '), ...words].join('. ');
}

interface MeetCardProps {
  part: Part;
  /** Its words have not come apart yet. */
  isWhole?: boolean;
  hasCognate?: boolean;
}

/** A part with its picture, its meaning, and three words that come apart into their sums. Sized by its font. */
export function MeetCard({ part, isWhole, hasCognate }: MeetCardProps): VNode {
  const cognate = hasCognate && cognateOf(part);
  // An origin that differs by form has named them already.
  const otherForms = part.origin.includes('(') ? '' : labelsOf({ ...part, forms: part.forms.slice(1) });
  return (
    <div class="meet-card">
      <div class="meet-face">
        <span class="meet-picture" aria-hidden="true">
          {part.picture || '💧'}
        </span>
        <h2>
          <b translate={false}>{labelOf(part)}</b> <small>means</small> <span>{part.meaning}</span>
        </h2>
        <p class="meet-facts">
          {[part.kind, makesOf(part), part.origin].filter(Boolean).join(' · ')}
          {otherForms && (
            <span>
              {' · also '}
              <span translate={false}>{otherForms}</span>
            </span>
          )}
        </p>
        {cognate && (
          <p class="meet-cognate">
            <Cognate {...cognate} />
          </p>
        )}
      </div>
      <ul class="meet-words plain-list">
        {clearestOf(part).map((word) => {
          const sum = sumOf(word);
          return (
            <li key={word} class={isWhole ? 'is-whole' : ''}>
              {sum ? <WordSum sum={sum} focus={part.id} /> : <b translate={false}>{word}</b>}
              {sum && (
                <p>
                  <b translate={false}>{word}</b>: {definitionOf(word)}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** For a card that comes up where the focus stays as it is. */
export function SpokenCard({ part }: { part: Part }): VNode {
  useLayoutEffect(() => announce(describeCard(part)), [part.id]);
  return <MeetCard part={part} />;
}
