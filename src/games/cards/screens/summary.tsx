import type { ComponentChildren, VNode } from 'preact';
import { counted, formatDuration } from '../../../core/text';
import { Figures } from '../../../play/figures';
import type { Placing } from '../../../records/records';
import { Settling } from '../../../ui/double-tap';
import { PlacingNote } from '../../../ui/placing-note';
import { accuracy, mostMissedKeys, wordsPerMinute } from '../rules/figures';
import { promptOf } from '../rules/meanings';
import { secondsPlayed } from '../rules/pace';
import type { State } from '../rules/types';
import { Answers } from './answers';
import './summary.css';

/** A child watches the keys, and goes on for a while after the game has ended. After this long she has looked up. */
const QUIET_MS = 1500;

interface SummaryProps {
  state: State;
  placing: Placing | undefined;
  /** The ways on. */
  children: ComponentChildren;
}

export function Summary({ state, placing, children }: SummaryProps): VNode {
  const { tally } = state;
  const toLearn = state.toLearn.flatMap((word) => promptOf(state, word) ?? []);
  const missed = mostMissedKeys(tally);
  const figures = [
    { name: 'Time', value: formatDuration(secondsPlayed(state)) },
    { name: 'Best streak', value: tally.bestStreak },
    { name: 'Accuracy', value: tally.rightKeys + tally.wrongKeys > 0 ? `${accuracy(tally)}%` : '–' },
    state.mode === 'word'
      ? { name: 'Words a minute', value: wordsPerMinute(tally) }
      : { name: 'Cards', value: tally.taken },
  ];
  return (
    <Settling class="overlay" quietMs={QUIET_MS}>
      <section class="panel stack centered cards-summary" aria-labelledby="cards-outcome">
        <h2 id="cards-outcome">
          {state.lives > 0 ? 'All done!' : 'Game over'} <strong>{counted(state.points, 'point')}</strong>
        </h2>
        {/* High up, and so clear of where the letter keys were. */}
        {children}
        <PlacingNote placing={placing} />
        {toLearn.length > 0 && <Answers title="To learn" prompts={toLearn} />}
        <Figures figures={figures} />
        {state.mode !== 'meaning' && (
          <p class="row centered">
            {missed.length > 0 ? 'Keys most missed:' : 'No key missed.'}
            {missed.map(([key, times]) => (
              <span key={key}>
                <kbd translate={false}>{key.toUpperCase()}</kbd> ×{times}
              </span>
            ))}
          </p>
        )}
        {state.untimed && !state.isStep && (
          <p class="quiet">Untimed games stay out of the top 10 and your lifetime total.</p>
        )}
      </section>
    </Settling>
  );
}
