import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { dayNumberOf } from '../../platform/days';
import { isShortcut } from '../../platform/keyboard';
import { playSound } from '../../platform/sound';
import { stopSpeaking } from '../../platform/speech';
import { addCheck } from '../stars/entries';
import { useStandings } from '../stars/read-standings';
import { QuestionCard } from './question-card';
import { checkOf } from '../../words/questions/check';
import type { Standings } from '../../learning/stars/standings';
import { answersTo, checkEntriesOf } from '../../learning/answers';
import { ReadAloud } from '../../ui/read-aloud';
import { CheckAnswers } from './check-answers';
import { StepFrame } from '../step-frame';
import type { CourseStepProps } from '../step-props';
import { useCardTime } from '../use-card-time';
import { isDoublePress } from '../../ui/double-tap';

/** The questions, with no verdict until the last is answered, and then the answers. */
export function CheckStep({ lesson, parts, progress, controls, onBack, onDone }: CourseStepProps): VNode {
  const { title, questions: deal } = lesson;
  const { sitting } = progress;
  const sittingId = `${progress.runId}/${sitting.attempt}`;
  const questions = useMemo(() => checkOf(parts, deal?.seed ?? sittingId, deal?.version), [sittingId]);
  const given = answersTo(questions, sitting.answers);
  const place = given.indexOf(undefined);
  const question = questions[place];
  const total = questions.length;
  const done = given.filter(Boolean).length;
  const secondsShown = useCardTime(`${sittingId}/${place}`);
  const standings = useStandings();
  const before = useRef<Standings | undefined>(undefined);
  if (question) before.current = standings;

  function choose(option: number): void {
    const chosen = question?.options[option];
    if (!question || chosen === undefined) return;
    const day = dayNumberOf(Date.now());
    const answer = {
      part: question.part,
      kind: question.kind,
      isRight: option === question.answer,
      chosen,
      day,
    };
    const answers = [...sitting.answers, answer];
    playSound('splash', { rate: 1 + done / total / 2 });
    progress.note({
      sitting: { ...sitting, answers, ...(done + 1 === total && { finishedAt: Date.now() }) },
      steps: { check: { done: done + 1, total } },
      seconds: { check: (progress.seconds.check ?? 0) + secondsShown() },
    });
    if (done + 1 === total) for (const entry of checkEntriesOf(answers, day)) addCheck(sittingId, entry);
  }

  function startAgain(): void {
    progress.note({ sitting: { attempt: sitting.attempt + 1, parts: [], answers: [] } });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // By position as well, for keyboards whose digits need Shift.
      const digit = /^[1-4]$/.exec(event.key)?.[0] ?? /^Digit([1-4])$/.exec(event.code)?.[1];
      const isOurs = !event.repeat && !isShortcut(event) && !document.querySelector('dialog[open]');
      if (digit && isOurs && !isDoublePress(event)) choose(Number(digit) - 1);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  useLayoutEffect(() => stopSpeaking, [place]);

  return (
    <StepFrame
      title={`Check · ${title}`}
      step={String(place)}
      unit={parts[0]?.unit}
      back={onBack}
      progress={{ done, total }}
    >
      {question ? (
        <div class="panel stack step-panel step-question">
          <QuestionCard question={question} onChoose={choose} />
          <div class="row centered">
            <p class="quiet">
              Question {done + 1} of {total}. No clock. Answers come at the end.
            </p>
            <ReadAloud
              text={[question.prompt, ...question.options.map((text, nth) => `${nth + 1}: ${text}`)].join(
                '. ',
              )}
            />
            {controls}
          </div>
        </div>
      ) : (
        <CheckAnswers
          {...{ parts, questions, given, standings }}
          before={before.current}
          onAgain={lesson.kind === 'unit' ? startAgain : undefined}
          onDone={onDone}
        />
      )}
    </StepFrame>
  );
}
