// What lies over the storm before, between and after the words.
import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../../core/text';
import { WordSum } from '../../../../ui/word-sum';
import { bank } from '../../../../words/bank/bank';
import { literalOf } from '../../../../words/bank/explanations';
import { spell } from '../../../../words/bank/sums';
import type { Pace } from '../../../../learning/lesson';
import { builtCount, type State } from '../rules/rules';
import { isUntimed } from '../rules/shower';
import type { Puzzle } from '../rules/words';
import './panels.css';

interface StartPanelProps {
  title: string;
  state: State;
  pace: Pace;
  onStart(): void;
  children: ComponentChildren;
}

export function StartPanel({ title, state, pace, onStart, children }: StartPanelProps): VNode {
  const isNew = state.stage === 'ready' && state.index === 0;
  const words = counted(state.puzzles.length, 'word');
  const howTo = isUntimed(pace) ? 'Drops wait. Tap one, or use ← → and Enter.' : 'Steer with ← → or drag.';
  return (
    <div class="overlay">
      <div class="panel rain-start">
        <div class="stack centered">
          <p class="rain-eyebrow">{title} · Build</p>
          <h2 id="build-prompt">
            Read the meaning. Catch the pieces in order.
            <strong>{isNew ? `Build ${words}` : `${builtCount(state)} of ${words} built`}</strong>
          </h2>
          <button class="button primary rain-go" data-focus aria-describedby="build-prompt" onClick={onStart}>
            {isNew ? 'Start building' : 'Keep building'}
          </button>
          <p key={howTo} class="quiet">
            {howTo} Each word adds a floor to your tower.
          </p>
        </div>
        <div class="stack rain-options">{children}</div>
      </div>
    </div>
  );
}

function picturesOf({ sum }: Puzzle): string[] {
  return sum.flatMap(({ part }) => bank.parts.get(part ?? '')?.picture ?? []);
}

/** It goes by itself. A screen reader hears it as an announcement. */
export function BuiltPanel({ puzzle }: { puzzle: Puzzle }): VNode {
  const reading = literalOf(spell(puzzle.sum));
  return (
    <div class="overlay build-reveal">
      <div class="panel stack centered">
        <p class="build-sum">
          <WordSum sum={puzzle.sum} />
        </p>
        <p class="build-reading">
          <span aria-hidden="true">{picturesOf(puzzle).join(' ')}</span>
          {reading && (
            <span>
              <small>Literally</small> <b>“{reading}”</b>
            </span>
          )}
        </p>
      </div>
    </div>
  );
}

interface EndPanelProps {
  puzzles: Puzzle[];
  onDone(): void;
  onMore(): void;
}

export function EndPanel({ puzzles, onDone, onMore }: EndPanelProps): VNode {
  return (
    <div class="overlay build-end">
      <div class="panel stack centered">
        <h2 id="build-end">You built {counted(puzzles.length, 'word')}!</h2>
        <ul class="build-words" translate={false}>
          {puzzles.map(({ sum }, index) => (
            <li key={index} style={{ '--turn': index }}>
              {sum.map(({ text }, place) => (
                <span key={place}>{text}</span>
              ))}
            </li>
          ))}
        </ul>
        <div class="row centered">
          <button class="button primary" data-focus aria-describedby="build-end" onClick={() => onDone()}>
            Continue
          </button>
          <button class="button" onClick={onMore}>
            Build more
          </button>
        </div>
      </div>
    </div>
  );
}
