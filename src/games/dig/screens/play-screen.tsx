import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../platform/sound';
import { type PlayerOptions, useInput, usePlay } from '../../../play/hooks';
import { PauseDialog } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { announce } from '../../../ui/announce';
import { Field, type Frame } from '../../../ui/field';
import { focusFirst, Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { type Dig, randomBoard, setUp } from '../game';
import { makeController } from '../input/controller';
import { watchGestures } from '../input/gestures';
import type { DigOptions } from '../options';
import { writeCode } from '../rules/code';
import { ghostsOf } from '../rules/ghost';
import { ghostCell, sightsOf } from '../rules/sight';
import { boardBox, makeView } from '../view/view';
import {
  describeCell,
  FLAGGING,
  MODE_NAMES,
  openingStatus,
  spokenAfter,
  spokenOpening,
  statusAfter,
  TITLE,
} from '../wording';
import { BoardGrid } from './board-grid';
import { Controls } from './controls';
import { EndPanel } from './end-panel';
import { Legend } from './legend';
import { Readouts, useTimer } from './readouts';
import { Share } from './share';
import './play-screen.css';

interface PlayScreenProps {
  slot: Slot<Dig>;
  run: Run<Dig>;
  options: PlayerOptions<DigOptions>;
}

export function PlayScreen({ slot, run, options }: PlayScreenProps): VNode {
  const { state, setup } = run;
  const ghosts = useMemo(() => ghostsOf(state.board, setup.ghosts), []);
  const view = useMemo(() => makeView(state, ghosts), []);
  const [status, setStatus] = useState(() => openingStatus(state, ghosts, !options.taught));
  const [box, setBox] = useState({ x: 0, y: 0, side: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const timer = useTimer(state);

  function say(text: string, spoken = text): void {
    setStatus(text);
    announce(spoken);
  }
  useLayoutEffect(() => announce(spokenOpening(state, status)), []);

  const play = usePlay(slot, run, {
    show(event) {
      view.show(event);
      const text = statusAfter(state, event, !options.taught);
      say(text, spokenAfter(state, event, text));
      if (state.outcome && state.sonar) options.change({ taught: true });
    },
  });
  const paused = play.phase === 'paused';

  const controller = useMemo(
    () =>
      makeController(run, {
        onMarker(marker, wasFlagging) {
          playSound('tap', { volume: 0.5 });
          if (marker === undefined) say('Digging again.');
          else say(FLAGGING, wasFlagging ? describeCell(state, marker) : FLAGGING);
          run.refresh();
        },
        onFarTap() {
          playSound('bump', { volume: 0.5 });
          say('Tap a cell next to you, or swipe.');
        },
      }),
    [],
  );
  useInput(play, (signal) => {
    addEventListener('keydown', controller.onKey, { signal });
    if (stage.current) watchGestures(stage.current, controller, signal);
  });

  function draw(frame: Frame): void {
    view.draw(frame, controller.marker);
    timer.onFrame();
  }

  /** Waits for this game's record, as that may be the next one's ghost. */
  async function goOnTo(...next: Parameters<typeof setUp>): Promise<void> {
    await slot.recorded;
    slot.begin(await setUp(...next));
  }
  const restart = (): Promise<void> => goOnTo({ ...setup, board: randomBoard(state.size) });
  const retry = (): Promise<void> => goOnTo(setup, setup.day, setup.ghosts.challenge);

  return (
    <Screen
      title={TITLE}
      class={`game dig dig-play ${state.outcome ?? ''}`}
      step={`${paused}${state.outcome}`}
    >
      <h1 class="visually-hidden">
        {TITLE}: {MODE_NAMES[state.mode]}
      </h1>
      <TopBar onPause={play.pause}>
        <Readouts state={state} timer={timer} />
      </TopBar>
      <div ref={stage} class={paused ? 'stage veiled' : 'stage'}>
        <Field
          {...play.field}
          onResize={(size) => setBox(boardBox(state.size, size))}
          onDraw={draw}
          peek={() => ({
            size: state.size,
            cells: sightsOf(state),
            at: state.at,
            lives: state.lives,
            outcome: state.outcome,
            hint: state.hint,
            code: writeCode(state.board),
            ghosts: ghosts.map((ghost) => ghostCell(ghost.state, state)),
          })}
        />
        <BoardGrid state={state} active={controller.marker ?? state.at} box={box} />
      </div>
      <div class={paused ? 'dig-side veiled' : 'dig-side'}>
        <p class="dig-status">
          <span class="quiet">Status&gt; </span>
          <span key={status}>{status}</span>
        </p>
        {state.outcome ? (
          <EndPanel {...{ state, ghosts }} ending={run.ending.value} onRestart={restart} onRetry={retry} />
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
        <PauseDialog slot={slot}>
          <a class="button" href="#/dig">
            Main Menu
          </a>
          <Share state={state} />
        </PauseDialog>
      )}
    </Screen>
  );
}
