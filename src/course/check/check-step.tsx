import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { answersTo, checkEntriesOf, withAnswer } from '../../learning/answers';
import type { Standings } from '../../learning/stars/standings';
import { dayNumberOf } from '../../platform/days';
import { isShortcut } from '../../platform/keyboard';
import { playSound } from '../../platform/sound';
import { stopSpeaking } from '../../platform/speech';
import { isDoublePress } from '../../ui/double-tap';
import { LoadingScreen } from '../../ui/lazy';
import { ReadAloud } from '../../ui/read-aloud';
import type { Question } from '../../words/questions/types';
import { addCheck } from '../stars/entries';
import { useStandings } from '../stars/read-standings';
import { StepFrame } from '../step-frame';
import type { CourseStepProps } from '../step-props';
import { useCardTime } from '../use-card-time';
import { CheckAnswers } from './check-answers';
import { QuestionCard } from './question-card';
import { TypedQuestion } from './typed-question';
import { useQuestions } from './use-questions';

function aloud({ kind, prompt, options }: Question): string {
  return kind === 'typed'
    ? prompt
    : [prompt, ...options.map((text, nth) => `${nth + 1}: ${text}`)].join('. ');
}

/** The keys 1 to 4. */
function useNumberKeys(onNumber: (place: number) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // By position as well, for keyboards whose digits need Shift.
      const digit = /^[1-4]$/.exec(event.key)?.[0] ?? /^Digit([1-4])$/.exec(event.code)?.[1];
      const isOurs = !event.repeat && !isShortcut(event) && !document.querySelector('dialog[open]');
      if (digit && isOurs && !isDoublePress(event)) onNumber(Number(digit) - 1);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** The questions, with no verdict until the last is answered, and then the answers. */
export function CheckStep(props: CourseStepProps): VNode {
  const { lesson, parts, progress, controls, onBack, onDone } = props;
  const { title, questions: grading } = lesson;
  const { sitting } = progress;
  const sittingId = `${progress.runId}/${sitting.attempt}`;
  const standings = useStandings();
  const questions = useQuestions(props, sittingId, standings);
  const given = answersTo(questions ?? [], sitting.answers);
  const place = given.indexOf(undefined);
  const question = questions?.[place];
  const total = given.length;
  const done = given.filter(Boolean).length;
  const secondsShown = useCardTime(`${sittingId}/${place}`);
  const before = useRef<Standings | undefined>(undefined);
  if (question) before.current = standings;

  function answer(isRight: boolean, chosen: string): void {
    if (!question || !standings) return;
    const { part, kind, subject } = question;
    const day = dayNumberOf(Date.now());
    const asked = !grading && kind !== 'typed' && { word: subject };
    const answers = withAnswer(sitting.answers, { part, kind, isRight, chosen, day, ...asked }, standings);
    playSound('splash', { rate: 1 + done / total / 2 });
    progress.note({
      sitting: { ...sitting, answers, ...(done + 1 === total && { finishedAt: Date.now() }) },
      steps: { check: { done: done + 1, total } },
      seconds: { check: (progress.seconds.check ?? 0) + secondsShown() },
    });
    if (done + 1 === total) for (const entry of checkEntriesOf(answers, day)) addCheck(sittingId, entry);
  }

  function choose(option: number): void {
    const chosen = question?.options[option];
    if (!question || question.kind === 'typed' || chosen === undefined) return;
    answer(option === question.answer, option === question.answer ? '' : chosen);
  }

  function startAgain(): void {
    progress.note({ sitting: { attempt: sitting.attempt + 1, parts: [], answers: [] } });
  }

  useNumberKeys(choose);
  useLayoutEffect(() => stopSpeaking, [place]);
  // Another day's answers would only spoil today's third stars.
  useLayoutEffect(() => {
    const isOver = sitting.answers.length >= 2 * parts.length;
    if (lesson.kind === 'unit' && isOver && sitting.answers.at(-1)?.day !== dayNumberOf(Date.now()))
      startAgain();
  }, []);
  if (!questions || !standings) return <LoadingScreen />;

  const typed = question?.kind === 'typed' && parts.find(({ id }) => id === question.part);
  return (
    <StepFrame
      title={`Check · ${title}`}
      step={typed ? 'typed' : String(place)}
      unit={parts[0]?.unit}
      back={onBack}
      progress={{ done, total }}
    >
      {question ? (
        <div class="panel stack step-panel step-question">
          {typed ? (
            <TypedQuestion part={typed} studied={parts} onAnswer={answer} />
          ) : (
            <QuestionCard question={question} onChoose={choose} />
          )}
          <div class="row centered">
            <p key={place} class="quiet">
              {`Question ${done + 1} of ${total}. `}
              {!grading && standings.get(question.part)?.isCheckedToday
                ? 'This is practice: only the day’s first Check earns stars.'
                : 'No clock. Answers come at the end.'}
            </p>
            <ReadAloud text={aloud(question)} />
            {controls}
          </div>
        </div>
      ) : (
        <CheckAnswers
          {...{ parts, questions, given, standings }}
          isGraded={grading !== undefined}
          before={before.current}
          onAgain={lesson.kind === 'unit' ? startAgain : undefined}
          onDone={onDone}
        />
      )}
    </StepFrame>
  );
}
