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

interface TypingProps {
  title: string;
  unit: number;
  /** Nothing once it is over. */
  part: Part | undefined;
  progress: Progress;
  /** What it says then, and the way on. */
  ending: { heading: string; line: string; action: string; onPress(): void };
  onAnswer?(part: Part, isRight: boolean): void;
  onBack(): void;
  /** They stand under the question. */
  children: ComponentChildren;
}

function Typing({ title, unit, part, progress, ending, onAnswer, onBack, children }: TypingProps): VNode {
  function answer(asked: Part, isRight: boolean): void {
    playSound('splash', { rate: 1 + progress.done / progress.total / 2 });
    addTyped(asked.id, isRight);
    onAnswer?.(asked, isRight);
  }
  return (
    <StepFrame {...{ title, unit, progress }} step={String(!part)} back={onBack}>
      {part ? (
        <div class="panel stack step-panel step-question">
          <TypedQuestion part={part} onAnswer={(isRight) => answer(part, isRight)} />
          <div class="row centered quiet">{children}</div>
        </div>
      ) : (
        <div class="panel stack centered step-panel step-narrow">
          <District unit={unit} light={1 / 3} />
          <h2 id="typed-result">{ending.heading}</h2>
          <p>{ending.line}</p>
          <button class="button primary" data-focus aria-describedby="typed-result" onClick={ending.onPress}>
            {ending.action}
          </button>
        </div>
      )}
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
  const line =
    number > 1
      ? `That is unit ${number}! Parts from the units you skip will pop up in your reviews.`
      : 'Every part is taught before you play with it. Earn stars to light up the city!';
  return (
    <Typing
      title="Find my start"
      unit={next ? 1 : number}
      part={next}
      progress={{ done: asked, total: next ? MOST_PLACEMENT_QUESTIONS : asked }}
      ending={{ heading: `You start in ${unit.name}`, line, action: 'Let’s go', onPress: () => start(unit) }}
      onAnswer={noteEnd}
      onBack={() => goTo('journey')}
    >
      <p>{`Not a test! Up to ${MOST_PLACEMENT_QUESTIONS} questions, so you can skip what you know.`}</p>
      <button class="button" onClick={() => start(bank.units[0] as Unit)}>
        Just start at unit 1
      </button>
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
  const heading = known > 0 ? `You know ${known} of ${total} already!` : 'All new to you!';
  const line = known > 0 ? 'What you know skips Meet and Rain.' : 'Time to meet them.';
  return (
    <Typing
      title={title}
      unit={district + 1}
      part={left[0]}
      progress={{ done: total - left.length, total }}
      ending={{ heading, line, action: `On to ${nameOfStep(first)}`, onPress: () => onOpen(first) }}
      onBack={() => onOpen()}
    >
      No stars and no answers here. Parts you know will skip Meet and Rain.
    </Typing>
  );
}
