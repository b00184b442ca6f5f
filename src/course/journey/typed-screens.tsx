// Typed questions before any teaching: the placement, and the way into a unit. They show no answers and earn no stars.
import type { ComponentChildren, VNode } from 'preact';
import type { Lesson, Progress } from '../../learning/lesson';
import { MOST_PLACEMENT_QUESTIONS, placementOf, type TypedAnswers } from '../../learning/placement';
import { playSound } from '../../platform/sound';
import { optionsOf } from '../../records/records';
import { bank } from '../../words/bank/bank';
import type { Part, Unit } from '../../words/bank/types';
import { TypedQuestion } from '../check/typed-question';
import { OPTIONS } from '../options';
import { StepFrame } from '../step-frame';
import { nameOfStep } from '../steps';
import { addTyped } from '../typed-answers';
import { District } from './district';
import type { JourneyProps } from './journey-props';
import { stepOfUnit } from './plan';
import './typed-screens.css';

interface TypingProps {
  title: string;
  unit: number;
  /** Without one, `children` are how it ended. With one, they stand under the question. */
  part: Part | undefined;
  progress: Progress;
  onAnswer?(part: Part, isRight: boolean): void;
  onBack(): void;
  children: ComponentChildren;
}

function Typing({ title, unit, part, progress, onAnswer, onBack, children }: TypingProps): VNode {
  function answer(asked: Part, isRight: boolean): void {
    playSound('splash', { rate: 1 + progress.done / progress.total / 2 });
    addTyped(asked.id, isRight);
    onAnswer?.(asked, isRight);
  }
  return (
    <StepFrame {...{ title, unit, progress }} step={String(!part)} back={onBack}>
      <div class={`panel stack step-panel ${part ? 'step-question' : 'typed-ending'}`}>
        {part && <TypedQuestion part={part} onAnswer={(isRight) => answer(part, isRight)} />}
        {children}
      </div>
    </StepFrame>
  );
}

export function PlacementScreen({ journal, goTo }: JourneyProps): VNode {
  const { asked, next, unit: number } = placementOf(bank, journal.typed);
  const unit = bank.units[number - 1] as Unit;
  const start = (at: Unit): void => goTo(`journey/${at.number}/${stepOfUnit(at, journal) ?? ''}`);
  function noteEnd(part: Part, isRight: boolean): void {
    const after = placementOf(bank, new Map([...journal.typed, [part.id, isRight]]));
    if (!after.next) void optionsOf(OPTIONS).change({ unit: after.unit });
  }
  return (
    <Typing
      title="Find my start"
      unit={next ? 1 : number}
      part={next}
      progress={{ done: asked, total: next ? MOST_PLACEMENT_QUESTIONS : asked }}
      onAnswer={noteEnd}
      onBack={() => goTo('journey')}
    >
      {next ? (
        <div class="row centered typed-way-out">
          <p class="quiet">{`Not a test! Up to ${MOST_PLACEMENT_QUESTIONS} questions, so you can skip what you know.`}</p>
          <button class="button" onClick={() => start(bank.units[0] as Unit)}>
            Just start at unit 1
          </button>
        </div>
      ) : (
        <>
          <District unit={number} light={1 / 3} />
          <h2 id="typed-result">{`You start in ${unit.name}`}</h2>
          <p>
            {number > 1
              ? `That is unit ${number}! Parts from the units you skip will pop up in your reviews.`
              : 'Every part is taught before you play with it. Earn stars to light up the city!'}
          </p>
          <button
            class="button primary"
            data-focus
            aria-describedby="typed-result"
            onClick={() => start(unit)}
          >
            Let’s go
          </button>
        </>
      )}
    </Typing>
  );
}

interface PretestProps {
  lesson: Lesson;
  typed: TypedAnswers;
  onOpen(step?: string): void;
}

export function PretestScreen({ lesson, typed, onOpen }: PretestProps): VNode {
  const { title, studied, parts, district = 0, steps } = lesson;
  const left = studied.filter(({ id }) => !typed.has(id));
  const [total, known] = [studied.length, studied.length - parts.length];
  const [first = ''] = steps;
  return (
    <Typing
      title={title}
      unit={district + 1}
      part={left[0]}
      progress={{ done: total - left.length, total }}
      onBack={() => onOpen()}
    >
      {left.length > 0 ? (
        <p class="quiet centered">No stars and no answers here. Parts you know will skip Meet and Rain.</p>
      ) : (
        <>
          <District unit={district + 1} light={1 / 3} />
          <h2 id="typed-result">
            {known > 0 ? `You know ${known} of ${total} already!` : 'All new to you!'}
          </h2>
          <p>{known > 0 ? 'What you know skips Meet and Rain.' : 'Time to meet them.'}</p>
          <button
            class="button primary"
            data-focus
            aria-describedby="typed-result"
            onClick={() => onOpen(first)}
          >
            {`On to ${nameOfStep(first)}`}
          </button>
        </>
      )}
    </Typing>
  );
}
