import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counted } from '../../core/text';
import { playSound, prepareSounds } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { StarRow } from '../../ui/stars';
import { WordSum } from '../../ui/word-sum';
import type { Part } from '../../words/bank/types';
import { exampleFor, keyOf } from '../../words/questions/options';
import { lettersOf } from '../../words/questions/typed';
import type { Question } from '../../words/questions/types';
import { answerShare, KNOWING_NAMES, knowingOf } from '../../learning/figures';
import { countStars, describeNextStar, type Standings, starsOf } from '../../learning/stars/standings';
import { Prize } from '../stars/rewards';
import type { GivenAnswer } from '../../learning/progress';
import { byPart, partsAfter } from '../../learning/answers';
import { addShown } from '../stars/entries';
import { PartTiles } from '../stars/part-tiles';
import { Sentence } from './question-card';
import './check-answers.css';

prepareSounds(['record']);

function Explained({ question, given }: { question: Question; given?: GivenAnswer }): VNode {
  const { prompt, sentence, subject, kind, part } = question;
  const example = exampleFor(question, given?.chosen);
  const isTyped = kind === 'typed';
  // A slip is forgiven, and still worth seeing beside the right spelling.
  const isSlip =
    isTyped && !question.options.some((label) => lettersOf(label) === lettersOf(given?.chosen ?? ''));
  return (
    <li class={given?.isRight ? '' : 'is-mistake'}>
      <p>{sentence ? <Sentence question={question} /> : prompt}</p>
      <p>
        <span aria-hidden="true">✓ </span>
        <span class="visually-hidden">Answer: </span>
        {sentence && <span translate={false}>{`${subject}: `}</span>}
        <b translate={!isTyped}>{keyOf(question)}</b>
        {kind === 'false-friend' && ' only has the same letters.'}
      </p>
      {given?.chosen && (!given.isRight || isSlip) && (
        <p class="check-chosen">{`You ${isTyped ? 'typed' : 'chose'} “${given.chosen}”.`}</p>
      )}
      {example && <WordSum sum={example.sum} focus={part} />}
    </li>
  );
}

function Knowing({ answers }: { answers?: GivenAnswer[] }): VNode {
  const knowing = knowingOf(answers);
  return <small class={`check-knowing is-${knowing}`}>{KNOWING_NAMES[knowing]}</small>;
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
  standings: Standings;
  isGraded: boolean;
  /** As they were before the last answer, if that was given just now. */
  before: Standings | undefined;
  onDone(): void;
  onAgain?(): void;
}

/** The stars that a check earned, and then its answers, mistakes first. */
export function CheckAnswers(props: CheckAnswersProps): VNode {
  const { parts, questions, given, standings, isGraded, before = standings, onDone, onAgain } = props;
  const ids = parts.map(({ id }) => id);
  const gained = countStars(standings, ids) - countStars(before, ids);
  const answers = given.flatMap((answer) => answer ?? []);
  const answered = byPart(answers, (answer) => answer);
  const { right, of } = answerShare(answers);
  const isPractice = !isGraded && partsAfter('check', answers).length === parts.length;
  const finished = isPractice ? 'Practice finished' : 'Check finished';
  const heading = gained > 0 ? `${counted(gained, 'new star')}!` : finished;
  useLayoutEffect(() => addShown(ids), []);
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
        <p>{`${right} of ${of} right.${isPractice ? ' Only the day’s first Check earns stars.' : ''}`}</p>
        <PartTiles
          {...{ parts, standings, before }}
          noteOf={({ id }) => <Knowing answers={answered[id]} />}
        />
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
                <ul class="plain-list">
                  {group.map((row) => (
                    <Explained key={row.question.part + row.question.kind} {...row} />
                  ))}
                </ul>
              </div>
            ),
        )}
      </section>
    </div>
  );
}
