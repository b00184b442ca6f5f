import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopSpeaking } from '../../../platform/speech';
import type { PlayerOptions } from '../../../play/hooks';
import { OtherGames, PauseDialog, SlotNotice } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { useExplanations } from '../../../ui/explanations';
import { Screen } from '../../../ui/screen';
import { type Exit, ExitButton, TopBar } from '../../../ui/top-bar';
import { bank } from '../../../words/bank/bank';
import { type Course, earnsSummary, goOn } from '../course';
import type { Rain } from '../game';
import { LooksButton } from '../looks/late';
import type { RainOptions } from '../options';
import type { FieldSize } from '../rules/geometry';
import { isWon } from '../rules/level';
import { hasFlooded, pointsOf, startLevel } from '../rules/rules';
import { nounFor } from '../wording';
import { Flood } from './flood';
import { ReviewPanel } from './review-panel';
import { Scoreboard } from './scoreboard';
import { StartPanel } from './start-panel';
import { Storm } from './storm';
import { SummaryPanel } from './summary-panel';
import './rain.css';
import './start-panel.css';
import './after-level.css';

interface PlayScreenProps {
  course: Course;
  slot: Slot<Rain>;
  run: Run<Rain>;
  options: PlayerOptions<RainOptions>;
  /** Where the back arrow leads, if anywhere. */
  back?: Exit;
  /** The course's own controls, on the start screen and on the summary. */
  controls: ComponentChildren;
  ending: ComponentChildren;
  /** In the pause: ways out of a level that is too fast, such as another pace. */
  waysOut?: ComponentChildren;
  /** Says whose game it is, on the start screen and in a pause. */
  owner?: ComponentChildren;
  /** Outside the standard game: what is offered over a level, and in its pause. */
  help?: { offer: ComponentChildren; inPause: ComponentChildren };
  /** Given once the next thing is no level. The button after a level then leads there. */
  onContinue?(): void;
}

export function PlayScreen({
  course,
  slot,
  run,
  options,
  back,
  controls,
  ending,
  waysOut,
  owner,
  help,
  onContinue,
}: PlayScreenProps): VNode {
  const { state } = run;
  const { stage } = state;
  const phase = run.phase.value;
  const paused = phase === 'paused';
  // Fetched now, so that the first spill has its word's sum.
  useExplanations();
  const field = useRef<FieldSize | undefined>(undefined);
  // A game that is reopened after its hundredth point goes straight to the review.
  const [floodsIn, setFloodsIn] = useState<Run<Rain> | undefined>(undefined);
  useLayoutEffect(() => {
    if (phase === 'finale' && hasFlooded(state)) setFloodsIn(run);
  }, [phase]);
  const finale = state.finishedLevels.at(-1)?.isWon ? 'thunder' : 'drizzle';
  const step = phase === 'finale' ? finale : floodsIn === run ? 'flood' : stage.name;
  useLayoutEffect(() => stopSpeaking, [step]);

  function start(): void {
    const hardness = Math.min(state.level, course.hardestLevel);
    if (field.current) void slot.moveTo(startLevel(bank, state, field.current, hardness));
  }

  return (
    <Screen title={course.title} class={`game rain at-${step}`} step={`${step}/${paused}/${state.level}`}>
      <h1 class="visually-hidden">{course.title}</h1>
      <TopBar back={back} onPause={step === 'playing' ? slot.pause : undefined}>
        <Scoreboard state={state} course={course} />
      </TopBar>
      {!paused && <SlotNotice slot={slot} />}
      <div class="stage">
        <Storm {...{ slot, run }} readsWords={options.readsWords} measured={field} />
        {step === 'playing' && help?.offer}
        {step === 'thunder' && <p class="rain-banner rain-full">Bucket full!</p>}
        {step === 'ready' && (
          <StartPanel
            title={course.title}
            state={state}
            readsWords={options.readsWords}
            onReadsWords={(readsWords) => options.change({ readsWords })}
            onStart={start}
          >
            {controls}
            <LooksButton />
            <OtherGames slot={slot} />
            {owner}
          </StartPanel>
        )}
        {stage.name === 'review' && step === 'review' && (
          <ReviewPanel
            state={state}
            play={stage.play}
            placing={run.ending.value}
            onward={
              onContinue
                ? 'Continue'
                : !isWon(stage.play)
                  ? 'Try again'
                  : earnsSummary(course, state)
                    ? 'See summary'
                    : 'Next level'
            }
            onGoOn={onContinue ?? (() => goOn(course, slot, state))}
          />
        )}
        {step === 'summary' && (
          <SummaryPanel state={state} showsAccuracy={!course.rounds}>
            {ending}
          </SummaryPanel>
        )}
      </div>
      {step === 'flood' && <Flood points={pointsOf(state)} onDone={() => setFloodsIn(undefined)} />}
      {paused && (
        <PauseDialog slot={slot}>
          <p>
            You are catching the {nounFor(state.root)} meaning <b>“{state.root.meaning}”</b>.
          </p>
          {help?.inPause}
          {waysOut}
          {owner}
          {back && <ExitButton to={back}>Save and leave</ExitButton>}
        </PauseDialog>
      )}
    </Screen>
  );
}
