import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { dayNumberOf } from '../../platform/days';
import { isShortcut } from '../../platform/keyboard';
import { playSound } from '../../platform/sound';
import { stopSpeaking } from '../../platform/speech';
import { addCheck } from '../stars/entries';
import { useStandings } from '../stars/read-standings';
import { QuestionCard } from './question-card';
import type { Lesson } from '../../learning/lesson';
import { checkOf } from '../../words/questions/check';
import type { Standings } from '../../learning/stars/standings';
import { answersTo, checkEntriesOf } from '../../learning/progress';
import { ReadAloud } from '../../ui/read-aloud';
import { CheckAnswers } from './check-answers';
import { StepFrame } from '../step-frame';
import type { StepProps } from '../step-props';
import { useTurn } from '../use-turn';

interface CheckStepProps extends StepProps {
  /** An assignment's. Without it, each sitting has questions of its own. */
  deal?: Lesson['questions'];
  /** A unit's can be taken again. */
  mayRepeat?: boolean;
}

/** The questions, with no verdict until the last is answered, and then the answers. */
export function CheckStep({
  title,
  parts,
  work,
  deal,
  mayRepeat,
  owner,
  onBack,
  onDone,
}: CheckStepProps): VNode {
  const { sitting } = work;
  const sittingId = `${work.runId}/${sitting.round}`;
  const questions = useMemo(() => checkOf(parts, deal?.seed ?? sittingId, deal?.version), [sittingId]);
  const given = answersTo(questions, sitting.answers);
  const place = given.indexOf(undefined);
  const question = questions[place];
  const total = questions.length;
  const done = given.filter(Boolean).length;
  const turn = useTurn(`${sittingId}/${place}`);
  const standings = useStandings();
  const before = useRef<Standings | undefined>(undefined);
  if (question) before.current = standings;

  function choose(option: number): void {
    const chosen = question?.options[option];
    if (!question || chosen === undefined || !turn.isSettled) return;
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
    work.note({
      sitting: { ...sitting, answers },
      progress: { check: { done: done + 1, total } },
      seconds: { check: (work.seconds.check ?? 0) + turn.seconds() },
    });
    if (done + 1 === total) for (const entry of checkEntriesOf(answers, day)) addCheck(sittingId, entry);
  }

  function startAgain(): void {
    if (turn.isSettled) work.note({ sitting: { round: sitting.round + 1, parts: [], answers: [] } });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // By position as well, for keyboards whose digits need Shift.
      const digit = /^[1-4]$/.exec(event.key)?.[0] ?? /^Digit([1-4])$/.exec(event.code)?.[1];
      const isOurs = !event.repeat && !isShortcut(event) && !document.querySelector('dialog[open]');
      if (digit && isOurs) choose(Number(digit) - 1);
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
          <QuestionCard question={question} isLocked={!turn.isSettled} onChoose={choose} />
          <div class="row centered">
            <p class="quiet">
              Question {done + 1} of {total}. No clock. Answers come at the end.
            </p>
            <ReadAloud
              text={[question.prompt, ...question.options.map((text, nth) => `${nth + 1}: ${text}`)].join(
                '. ',
              )}
            />
            {owner}
          </div>
        </div>
      ) : (
        <CheckAnswers
          {...{ parts, questions, given, standings }}
          before={before.current}
          onAgain={mayRepeat ? startAgain : undefined}
          onDone={turn.isSettled ? onDone : undefined}
        />
      )}
    </StepFrame>
  );
}
