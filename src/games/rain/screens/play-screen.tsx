import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopSpeaking } from '../../../platform/speech';
import type { PlayerOptions } from '../../../play/hooks';
import { OtherGames, PauseDialog, SlotNotice } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { lateBank, lateExplanations } from '../../../ui/late-words';
import { late, LoadingScreen, useLate } from '../../../ui/lazy';
import { Screen } from '../../../ui/screen';
import { type Exit, ExitButton, TopBar } from '../../../ui/top-bar';
import { type Mode, earnsSummary, goOn } from '../modes';
import type { Rain } from '../game';
import type { RainOptions } from '../options';
import type { FieldSize } from '../rules/geometry';
import { isWon } from '../rules/level';
import { hasFlooded, pointsOf, startLevel } from '../rules/rules';
import { nounFor } from '../wording';
import { Scoreboard } from './scoreboard';
import { StartPanel } from './start-panel';
import { Storm } from './storm';
import './banner.css';
import './rain.css';
import './start-panel.css';

interface PlayScreenProps {
  mode: Mode;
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
  /** Outside the standard game: what is offered over a level, and in its pause. */
  help?: { offer: ComponentChildren; inPause: ComponentChildren; tellsMeaning: boolean };
  /** Given once the next thing is no level. The button after a level then leads there. */
  onContinue?(): void;
  /** Shows the summary wherever the game stands, and so stores nothing. */
  showsSummary?: boolean;
}

const levelKit = late(() => import('./level-kit'));

export function PlayScreen({
  mode,
  slot,
  run,
  options,
  back,
  controls,
  ending,
  waysOut,
  help,
  onContinue,
  showsSummary,
}: PlayScreenProps): VNode {
  const { state } = run;
  const { stage } = state;
  const phase = run.phase.value;
  const paused = phase === 'paused';
  const [isAwaited, setAwaited] = useState(false);
  const isNeeded = isAwaited || stage.name !== 'ready';
  const [words, panels] = [useLate(lateBank, { isNeeded }), useLate(levelKit, { isNeeded })];
  const kit = words && panels;
  // Fetched next, so that the first spill has its word's sum.
  useLayoutEffect(() => void (kit && lateExplanations.load()), [kit]);
  const field = useRef<FieldSize | undefined>(undefined);
  // A game that is reopened after its hundredth point goes straight to the review.
  const [floodsIn, setFloodsIn] = useState<Run<Rain> | undefined>(undefined);
  useLayoutEffect(() => {
    if (phase === 'finale' && hasFlooded(state)) setFloodsIn(run);
  }, [phase]);
  const finale = state.finishedLevels.at(-1)?.isWon ? 'thunder' : 'drizzle';
  const panel = showsSummary ? 'summary' : stage.name;
  const step = phase === 'finale' ? finale : floodsIn === run ? 'flood' : panel;
  useLayoutEffect(() => stopSpeaking, [step]);

  // A press waits for the words, and for the game of a pace that has only just been chosen.
  const bank = slot.id === mode.slotId && kit ? words.bank : undefined;
  function start(): void {
    const hardness = Math.min(state.level, mode.hardestLevel);
    setAwaited(!bank);
    if (bank && field.current) void slot.moveTo(startLevel(bank, state, field.current, hardness));
  }
  useLayoutEffect(() => {
    if (!bank || !isAwaited) return;
    if (stage.name === 'ready') start();
    else setAwaited(false);
  }, [bank]);

  if (!kit && stage.name !== 'ready') return <LoadingScreen />;

  return (
    <Screen title={mode.title} class={`game rain at-${step}`} step={`${step}/${paused}/${state.level}`}>
      <h1 class="visually-hidden">{mode.title}</h1>
      <TopBar back={back} onPause={step === 'playing' ? slot.pause : undefined}>
        <Scoreboard state={state} mode={mode} />
      </TopBar>
      {!paused && <SlotNotice slot={slot} />}
      <div class="stage">
        <Storm
          {...{ slot, run }}
          readsWords={options.readsWords}
          measured={field}
          SpillNote={kit?.SpillNote}
        />
        {step === 'playing' && help?.offer}
        {step === 'thunder' && (
          <div class="rain-full">
            <p class="rain-banner">Bucket full!</p>
          </div>
        )}
        {step === 'ready' && (
          <StartPanel
            title={mode.title}
            state={state}
            readsWords={options.readsWords}
            onReadsWords={(readsWords) => options.change({ readsWords })}
            isAwaited={isAwaited}
            onStart={start}
          >
            {controls}
            <OtherGames slot={slot} />
          </StartPanel>
        )}
        {stage.name === 'review' && step === 'review' && kit && (
          <kit.ReviewPanel
            state={state}
            play={stage.play}
            placing={run.ending.value}
            onward={
              onContinue
                ? 'Continue'
                : !isWon(stage.play)
                  ? 'Try again'
                  : earnsSummary(mode, state)
                    ? 'See summary'
                    : 'Next level'
            }
            onGoOn={onContinue ?? (() => goOn(mode, slot, state))}
          />
        )}
        {step === 'summary' && kit && (
          <kit.SummaryPanel state={state} showsAccuracy={!mode.levels}>
            {ending}
          </kit.SummaryPanel>
        )}
      </div>
      {step === 'flood' && kit && (
        <kit.Flood points={pointsOf(state)} onDone={() => setFloodsIn(undefined)} />
      )}
      {paused && (
        <PauseDialog slot={slot}>
          {!help?.tellsMeaning && (
            <p>
              You are catching the {nounFor(state.part)} meaning <b>“{state.part.meaning}”</b>.
            </p>
          )}
          {help?.inPause}
          {waysOut}
          {back && <ExitButton to={back}>Save and leave</ExitButton>}
        </PauseDialog>
      )}
    </Screen>
  );
}
