// What lies over the storm between and after the words.
import type { VNode } from 'preact';
import { counted } from '../../../../core/text';
import { Onward } from '../../../../play/onward';
import { WordSum } from '../../../../ui/word-sum';
import { bank } from '../../../../words/bank/bank';
import { literalOf } from '../../../../words/bank/explanations';
import { spell } from '../../../../words/bank/sums';
import type { Puzzle } from '../rules/words';
import './panels.css';

function picturesOf({ sum }: Puzzle): string[] {
  return sum.flatMap(({ part }) => bank.parts.get(part ?? '')?.picture ?? []);
}

/** With no `onNext`, it goes by itself. */
export function BuiltPanel({ puzzle, onNext }: { puzzle: Puzzle; onNext?(): void }): VNode {
  const reading = literalOf(spell(puzzle.sum));
  return (
    <div class="overlay build-reveal">
      <div class="panel stack centered">
        <p class="build-sum">
          <WordSum sum={puzzle.sum} />
        </p>
        <p id="build-reading" class="build-reading">
          <span aria-hidden="true">{picturesOf(puzzle).join(' ')}</span>
          {reading && (
            <span>
              <small>Literally</small> <b>“{reading}”</b>
            </span>
          )}
        </p>
        {onNext && <Onward label="Next" about="build-reading" onGoOn={onNext} />}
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
        <Onward about="build-end" onGoOn={onDone}>
          <button class="button" onClick={onMore}>
            Build more
          </button>
        </Onward>
      </div>
    </div>
  );
}
