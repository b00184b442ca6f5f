import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../../ui/announce';
import { bank } from '../../words/bank/bank';
import { definitionOf, sumOf } from '../../words/bank/explanations';
import { labelOf, labelsOf } from '../../words/bank/labels';
import { shows } from '../../words/bank/spelling';
import type { Part } from '../../words/bank/types';
import { WordSum } from '../../ui/word-sum';
import './meet-card.css';

const WORDS_SHOWN = 3;

/** Its plainest words: those that still show its meaning, then those that come apart, then its usual spelling. */
export function wordsToMeet({ id, kind, forms: [usual = ''], words }: Part): string[] {
  function rank(word: string): number {
    if (bank.words.get(word)?.faded.includes(id)) return 3;
    if (sumOf(word)?.length === 1) return 2;
    return shows(word, [usual], kind) ? 0 : 1;
  }
  return [...words].sort((a, b) => rank(a) - rank(b)).slice(0, WORDS_SHOWN);
}

/** The card, for reading aloud. */
export function describeCard(part: Part): string {
  const words = wordsToMeet(part).map((word) => [word, definitionOf(word)].filter(Boolean).join(': '));
  return [`The ${part.kind} ${part.forms[0]} means ${part.meaning}`, ...words].join('. ');
}

interface MeetCardProps {
  part: Part;
  /** How many of its words have come apart. By default, all. */
  opened?: number;
}

/** A part with its picture, its meaning, and three words that come apart into their sums. Sized by its font. */
export function MeetCard({ part, opened = WORDS_SHOWN }: MeetCardProps): VNode {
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
          {[part.kind, part.origin].filter(Boolean).join(' · ')}
          {otherForms && (
            <span>
              {' · also '}
              <span translate={false}>{otherForms}</span>
            </span>
          )}
        </p>
      </div>
      <ul class="meet-words">
        {wordsToMeet(part).map((word, index) => {
          const sum = sumOf(word);
          return (
            <li key={word} class={index < opened ? '' : 'is-whole'}>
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
