import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counted } from '../../core/text';
import { playSound, prepareSounds } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { StarRow } from '../../ui/stars';
import { WordSum } from '../../ui/word-sum';
import type { Part } from '../../words/bank/types';
import { exampleFor } from '../../words/questions/options';
import type { Question } from '../../words/questions/types';
import { countStars, describeNextStar, type Standings, starsOf } from '../../learning/stars/standings';
import { Prize } from '../stars/rewards';
import type { GivenAnswer } from '../../learning/progress';
import { PartTile } from '../stars/part-tile';
import './check-answers.css';

prepareSounds(['record']);

function Explained({ question, given }: { question: Question; given?: GivenAnswer }): VNode {
  const { prompt, options, answer, kind, part } = question;
  const example = exampleFor(question, given?.chosen);
  return (
    <li class={given?.isRight ? '' : 'is-mistake'}>
      <p>{prompt}</p>
      <p>
        <b>
          <span aria-hidden="true">✓ </span>
          <span class="visually-hidden">Answer: </span>
          {options[answer]}
        </b>
        {kind === 'false-friend' && ' only has the same letters.'}
      </p>
      {!given?.isRight && <p class="check-chosen">You chose “{given?.chosen}”.</p>}
      {example && <WordSum sum={example.sum} focus={part} />}
    </li>
  );
}

/** One line for each thing that a next star takes, beside the stars of the parts that it is about. */
function NextStars({ parts, standings }: { parts: Part[]; standings: Standings }): VNode {
  const unfinished = parts.filter(({ id }) => starsOf(standings, id) < 3);
  const lines = new Map(
    unfinished.map(({ id }) => [describeNextStar(standings.get(id)), starsOf(standings, id)]),
  );
  return (
    <>
      {[...lines]
        .sort(([, a], [, b]) => a - b)
        .map(([line, stars]) => (
          <p key={line} class="quiet">
            <StarRow stars={stars} /> {line}
          </p>
        ))}
    </>
  );
}

interface CheckAnswersProps {
  parts: Part[];
  questions: Question[];
  given: (GivenAnswer | undefined)[];
  standings: Standings | undefined;
  /** As they were before the last answer, if that was given just now. */
  before: Standings | undefined;
  onDone(): void;
  onAgain?(): void;
}

/** The stars that a check earned, and then its answers, mistakes first. */
export function CheckAnswers({
  parts,
  questions,
  given,
  standings = new Map(),
  before = standings,
  onDone,
  onAgain,
}: CheckAnswersProps): VNode {
  const ids = parts.map(({ id }) => id);
  const gained = countStars(standings, ids) - countStars(before, ids);
  const heading = gained > 0 ? `${counted(gained, 'new star')}!` : 'Check finished';
  useLayoutEffect(() => {
    if (gained <= 0) return;
    playSound('record');
    announce(heading);
  }, [gained]);
  const rows = questions.map((question, index) => ({ question, given: given[index] }));
  const groups = [
    ['Worth another look', rows.filter((row) => !row.given?.isRight)],
    ['Right', rows.filter((row) => row.given?.isRight)],
  ] as const;
  return (
    <div class="panel step-panel check-answers">
      <div class="stack centered">
        <h2 class={gained > 0 ? 'is-cheering' : ''} data-focus>
          <span key={heading}>{heading}</span>
        </h2>
        <ul class="part-tiles">
          {parts.map((part, index) => (
            <li
              key={part.id}
              class="part-tile"
              style={{ '--star-delay': `${0.2 + Math.min(index, 8) / 6}s` }}
            >
              <PartTile part={part} stars={starsOf(standings, part.id)} before={starsOf(before, part.id)} />
            </li>
          ))}
        </ul>
        <div class="step-buttons">
          <button class="button primary" onClick={onDone}>
            Continue
          </button>
          {onAgain && (
            <button class="button" onClick={onAgain}>
              New questions
            </button>
          )}
        </div>
        <div>
          <NextStars parts={parts} standings={standings} />
        </div>
        {/* It would push mistakes off a small screen. */}
        {given.every((answer) => answer?.isRight) && <Prize />}
      </div>
      <section class="stack check-key" aria-label="Answers" tabIndex={0}>
        {groups.map(
          ([name, group]) =>
            group.length > 0 && (
              <div key={name}>
                <h3>{name}</h3>
                <ul>
                  {group.map((row) => (
                    <Explained key={row.question.prompt} {...row} />
                  ))}
                </ul>
              </div>
            ),
        )}
      </section>
    </div>
  );
}
