import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Field, type Frame } from '../../../ui/field';
import { PauseDialog, usePause } from '../../../ui/pause';
import { focusFirst, Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { beginAttempt, latestOf, randomBoard } from '../attempts';
import { BoardGrid } from './board-grid';
import { Controls } from './controls';
import { EndPanel } from './end-panel';
import { watchGestures } from '../input/gestures';
import { Legend } from './legend';
import { MODE_NAMES, TITLE } from '../wording';
import { Readouts, useTimer } from './readouts';
import { writeCode } from '../rules/code';
import { ghostCell, sightsOf } from '../rules/sight';
import type { Attempt } from '../options';
import { Share } from './share';
import { usePlay } from '../use-play';
import { boardBox } from '../view/view';
import './play-screen.css';

interface PlayScreenProps {
  attempt: Attempt;
  startPaused: boolean;
  teaching: boolean;
  /** Replaces this game with another or, given none, with the menu. */
  onNext(attempt: Attempt | undefined): void;
}

export function PlayScreen({ attempt, startPaused, teaching, onNext }: PlayScreenProps): VNode {
  const [play, ending] = usePlay(attempt, teaching);
  const { session, controller } = play;
  const { state } = session;
  const { paused, pause, planResume } = usePause(!state.outcome, startPaused);
  const [box, setBox] = useState({ x: 0, y: 0, side: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const timer = useTimer(state);
  const isLive = !paused && !state.outcome;

  useLayoutEffect(() => {
    if (!isLive || !stage.current) return;
    addEventListener('keydown', controller.onKey);
    const stopGestures = watchGestures(stage.current, controller);
    return () => {
      removeEventListener('keydown', controller.onKey);
      stopGestures();
      session.rest();
    };
  }, [isLive]);

  function draw(frame: Frame): void {
    play.view.draw(frame, controller.marker);
    timer.onFrame();
  }

  async function goOn(): Promise<void> {
    const resume = planResume();
    const latest = await latestOf(attempt);
    if (latest === attempt) resume();
    else onNext(latest);
  }

  async function restart(): Promise<void> {
    await play.recorded;
    onNext(await beginAttempt({ ...attempt.setup, board: randomBoard(state.size) }));
  }

  async function retry(): Promise<void> {
    await play.recorded;
    onNext(await beginAttempt(attempt.setup, attempt.day, attempt.rival));
  }

  return (
    <Screen
      title={TITLE}
      class={`game dig dig-play ${state.outcome ?? ''}`}
      step={`${paused}${state.outcome}`}
    >
      <h1 class="visually-hidden">
        {TITLE}: {MODE_NAMES[state.mode]}
      </h1>
      <TopBar onPause={state.outcome ? undefined : pause}>
        <Readouts state={state} timer={timer} />
      </TopBar>
      <div ref={stage} class={paused ? 'stage veiled' : 'stage'}>
        <Field
          running={!paused && !play.isStill}
          hidden={paused}
          onResize={(size) => setBox(boardBox(state.size, size))}
          onTick={play.tick}
          onDraw={draw}
          hasInput={() => !state.outcome && session.waiting.length > 0}
          peek={() => ({
            size: state.size,
            cells: sightsOf(state),
            at: state.at,
            lives: state.lives,
            outcome: state.outcome,
            hint: state.hint,
            code: writeCode(state.board),
            ghosts: session.ghosts.map(({ run }) => ghostCell(run, state)),
          })}
        />
        <BoardGrid state={state} active={controller.marker ?? state.at} box={box} />
      </div>
      <div class={paused ? 'dig-side veiled' : 'dig-side'}>
        <p class="dig-status">
          <span class="quiet">Status&gt; </span>
          {play.status}
        </p>
        {state.outcome ? (
          <EndPanel session={session} ending={ending} onRestart={restart} onRetry={retry} />
        ) : (
          <Controls
            controller={controller}
            focusBoard={() => focusFirst(stage.current)}
            onRestart={restart}
          />
        )}
        <Legend />
      </div>
      {paused && (
        <PauseDialog onResume={goOn}>
          <a class="button" href="#/dig">
            Main Menu
          </a>
          <Share state={state} />
        </PauseDialog>
      )}
    </Screen>
  );
}
