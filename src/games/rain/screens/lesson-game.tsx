import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import type { Pace, Step } from '../../../learning/lesson';
import type { LessonProps } from '../../listing';
import { earnsSummary, goOn, lessonMode, restart, showSummary, useMode } from '../modes';
import { OPTIONS } from '../options';
import { buildCount } from '../build/rules/words';
import { isCheckUnderWay, isRainAlone, lessonReport } from '../../../learning/report';
import { useProgress } from '../../../course/progress';
import { BuildStep } from '../../../course/build-step';
import { CheckStep } from '../../../course/check/check-step';
import { LessonSteps } from '../../../assignments/screens/assignment-page';
import { MeetStep } from '../../../course/meet/meet-step';
import { PaceChoice } from '../../../ui/pace-choice';
import { RainStep } from './rain-step';
import { useTapGuard } from './use-tap-guard';

/** A teacher's steps with her parts, and no way through to anything else. */
export function LessonGame({ lesson, owner, onReport, ending }: LessonProps): VNode | undefined {
  const options = useOptions(OPTIONS);
  useTapGuard();
  const mode = lessonMode(lesson);
  const slot = useMode(mode);
  const run = slot?.run.value;
  const isAlone = isRainAlone(lesson);
  const work = useProgress(isAlone ? `${lesson.id}/${run?.id}` : lesson.id);
  const [chosenPace, setPace] = useState<Pace | undefined>(undefined);
  const [asked, setAsked] = useState<Step | 'list' | 'ending' | undefined>(undefined);
  const wordsToBuild = useMemo(
    () => (lesson.steps.includes('build') ? buildCount(lesson.studied) : 0),
    [lesson.id],
  );
  const report = run && work && lessonReport(lesson, run.state, work, wordsToBuild);
  useLayoutEffect(() => report && onReport(report), [report?.runId, JSON.stringify(report?.progress)]);
  if (!slot || !run || !options || !work || !report) return;

  const { state } = run;
  const pace =
    [chosenPace, run.tick > 0 ? state.pace : work.paces.at(-1)].find(
      (each) => each && lesson.paces.includes(each),
    ) ?? lesson.pace;
  const paceChoice = <PaceChoice paces={lesson.paces} pace={pace} onChange={setPace} />;
  const isCleared = earnsSummary(mode, state);
  const rain = { mode, slot, run, options, owner, work, pace, waysOut: paceChoice };
  const controls = (onFinish: () => void): VNode => (
    <>
      {paceChoice}
      {state.finishedLevels.length > 0 && (
        <button class="button" onClick={onFinish}>
          Finish now
        </button>
      )}
    </>
  );

  if (isAlone) {
    const onward = isCleared ? (
      <NewGameButton
        warning="Turn in your code first: a new game makes a new one."
        confirm="Start at level 1"
        onConfirm={() => restart(mode, slot)}
      />
    ) : (
      <button class="button" onClick={() => goOn(mode, slot, state)}>
        Keep playing
      </button>
    );
    return (
      <RainStep
        {...rain}
        controls={controls(() => showSummary(slot, state))}
        ending={
          state.stage.name === 'summary' && (
            <>
              {ending(report)}
              {onward}
            </>
          )
        }
      />
    );
  }

  // The Check may have been begun in another tab.
  const isShut = isCheckUnderWay(report) && (asked === 'meet' || asked === 'rain' || asked === 'build');
  const opened = isShut ? 'list' : asked;
  const onBack = (): void => setAsked('list');
  const onDone = (): void => setAsked(undefined);
  const step = { title: lesson.title, parts: lesson.studied, work, owner, onBack, onDone };
  if (opened === 'meet') return <MeetStep {...step} />;
  if (opened === 'build') return <BuildStep {...step} id={lesson.id} pace={pace} controls={paceChoice} />;
  if (opened === 'check') return <CheckStep {...step} deal={lesson.questions} />;
  if (opened === 'rain') {
    return (
      <RainStep
        {...rain}
        back={onBack}
        onContinue={isCleared ? onDone : undefined}
        controls={controls(() => setAsked('ending'))}
        ending={undefined}
      />
    );
  }
  const levelsLost = state.finishedLevels.length - report.levelsCleared;
  return <LessonSteps {...{ lesson, report, levelsLost, owner, ending }} page={opened} onOpen={setAsked} />;
}
