import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { playSound, prepareSounds } from '../../../platform/sound';
import { stopSpeaking } from '../../../platform/speech';
import { PauseDialog, usePause } from '../../../ui/pause';
import { Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { useRefresh } from '../../../ui/use-refresh';
import { earnsSummary } from '../course';
import { hasFlooded, pointsOf } from '../rules/rules';
import type { FieldSize } from '../rules/geometry';
import { isWon, type Level } from '../rules/level';
import { Flood } from './flood';
import { ReviewPanel } from './review-panel';
import { Scoreboard } from './scoreboard';
import { StartPanel } from './start-panel';
import { Storm } from './storm';
import { SummaryPanel } from './summary-panel';
import type { GameInHand } from './use-game';
import type { PreferencesInHand } from './use-preferences';
import './rain.css';
import './start-panel.css';
import './after-level.css';

/** What plays between the end of a level and its review. A game reopened there goes straight to the review. */
type Interlude = 'thunder' | 'drizzle' | 'flood';

const THUNDER_TICKS = 2.5 * TICKS_PER_SECOND;
const DRIZZLE_TICKS = TICKS_PER_SECOND;

prepareSounds(['splash', 'spill', 'thunder', 'flood', 'win', 'lose']);

interface PlayScreenProps {
  hand: GameInHand;
  preferences: PreferencesInHand;
  /** Where the back arrow leads, if anywhere. */
  back?: string;
  /** The course's own controls, on the start screen and on the summary. */
  options: ComponentChildren;
  ending: ComponentChildren;
  /** Says whose game it is, on the start screen and in a pause. */
  owner?: ComponentChildren;
}

export function PlayScreen({ hand, preferences, back, options, ending, owner }: PlayScreenProps): VNode {
  const { course, game } = hand;
  const { stage } = game;
  const field = useRef<FieldSize | undefined>(undefined);
  const ticksLeft = useRef(0);
  const [interlude, setInterlude] = useState<Interlude | undefined>(undefined);
  const refresh = useRefresh();
  const { paused, pause, resume } = usePause(stage.name === 'playing');
  const step = interlude ?? stage.name;

  useLayoutEffect(() => {
    if (stage.name === 'playing') pause();
  }, [game.id]);
  useLayoutEffect(() => stopSpeaking, [step]);

  function start(): void {
    if (field.current) hand.start(field.current);
  }

  function end(play: Level): void {
    playSound(isWon(play) ? 'win' : 'lose');
    if (isWon(play)) playSound('thunder', { delay: 0.25 });
    ticksLeft.current = isWon(play) ? THUNDER_TICKS : DRIZZLE_TICKS;
    setInterlude(isWon(play) ? 'thunder' : 'drizzle');
    hand.finish(play);
  }

  return (
    <Screen title={course.title} class={`game rain at-${step}`} step={`${step}/${paused}`}>
      <h1 class="visually-hidden">{course.title}</h1>
      <TopBar back={back} onPause={step === 'playing' ? pause : undefined}>
        <Scoreboard state={game} course={course} />
      </TopBar>
      <div class="stage">
        <Storm
          hand={hand}
          paused={paused}
          isEnding={interlude === 'thunder' || interlude === 'drizzle'}
          readsWords={preferences.readsWords}
          onSize={(size) => (field.current = size)}
          onScore={refresh}
          onOver={end}
          onEndingTick={() =>
            --ticksLeft.current === 0 && setInterlude(hasFlooded(game) ? 'flood' : undefined)
          }
        />
        {step === 'thunder' && <p class="rain-banner rain-full">Bucket full!</p>}
        {step === 'ready' && (
          <StartPanel
            title={course.title}
            state={game}
            readsWords={preferences.readsWords}
            onReadsWords={(readsWords) => preferences.change({ readsWords })}
            onStart={start}
          >
            {options}
            {owner}
          </StartPanel>
        )}
        {stage.name === 'review' && !interlude && (
          <ReviewPanel
            root={game.root}
            play={stage.play}
            level={game.level}
            placing={hand.placing}
            onward={
              !isWon(stage.play) ? 'Try again' : earnsSummary(course, game) ? 'See summary' : 'Next level'
            }
            onGoOn={hand.goOn}
          />
        )}
        {step === 'summary' && <SummaryPanel state={game}>{ending}</SummaryPanel>}
      </div>
      {step === 'flood' && <Flood points={pointsOf(game)} onDone={() => setInterlude(undefined)} />}
      {paused && (
        <PauseDialog onResume={resume}>
          <p>
            You are catching the root meaning <b>“{game.root.meaning}”</b>.
          </p>
          {owner}
          {back && (
            <a class="button" href={back}>
              Save and leave
            </a>
          )}
        </PauseDialog>
      )}
    </Screen>
  );
}
