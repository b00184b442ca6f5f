// A board in play, in any mode: its field, its input, its Status line and its pause.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../platform/sound';
import { useInput, usePlay } from '../../../play/hooks';
import { PauseDialog, SlotNotice } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { announce } from '../../../ui/announce';
import { focusFirst, Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import type { Digging } from '../digging';
import { makeController } from '../input/controller';
import { watchGestures } from '../input/gestures';
import { type DigEvent, isPlainStep } from '../rules/rules';
import { sightsOf } from '../rules/sight';
import type { View } from '../view/view';
import { cellLabel, describeCell, FLAGGING, spokenAfter, spokenOpening, TITLE } from '../wording';
import { Board } from './board';
import { Controls } from './controls';
import { GiveUpDialog, isUnderWay } from './give-up';
import { Lives, TimerReadout, useTimer } from './readouts';
import './board-screen.css';

export interface BoardScreenProps<T extends Digging> {
  slot: Slot<T>;
  run: Run<T>;
  view: View;
  /** The mode's name. */
  name: string;
  class?: string;
  /** Shown before Lives and Timer. */
  readout?: VNode;
  /** What the timer shows. Without it there is no timer. */
  seconds?(): number;
  openingStatus: string;
  /** Gives the new Status line. */
  onEvent(event: DigEvent): string;
  hintsLeft?: number;
  hintTitle?: string;
  /** Said before Restart ends a game under way. Without it there is nothing to lose. */
  warning?: string;
  onRestart(): void;
  /** Keeps the Pause button between boards, when there is no play to pause. */
  onPauseBetween?(): void;
  /** In place of the controls. */
  ending?: ComponentChildren;
  overBoard?: ComponentChildren;
  inPause?: ComponentChildren;
  /** Under the Status line. */
  children?: ComponentChildren;
  peek?(): object;
}

export function BoardScreen<T extends Digging>(props: BoardScreenProps<T>): VNode {
  const { slot, run, view, ending, warning, seconds } = props;
  const { state } = run;
  const [status, setStatus] = useState(props.openingStatus);
  const [isAsking, setAsking] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const timer = useTimer(state, () => seconds?.() ?? 0);

  function say(text: string, spoken = text): void {
    setStatus(text);
    announce(spoken);
  }
  useLayoutEffect(() => announce(spokenOpening(state, status)), []);

  const play = usePlay(slot, run, {
    show(event) {
      view.show(event);
      const text = props.onEvent(event);
      const news = isPlainStep(event) && text === status ? '' : text;
      say(text, spokenAfter(state, event, news, seconds?.()));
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

  function restart(): void {
    // Between floors the pad is still under the thumb, and there is no play to pause.
    if (!run.isPlaying) return;
    if (!warning || !isUnderWay(run)) return props.onRestart();
    slot.pause();
    setAsking(true);
  }

  function keepPlaying(): void {
    setAsking(false);
    slot.resume();
  }

  const onPause = play.pause ?? props.onPauseBetween;
  const bar = useMemo(
    () => (
      <TopBar onPause={onPause}>
        {props.readout}
        {state.mode === 'normal' && <Lives lives={state.lives} />}
        {seconds && <TimerReadout element={timer.element} />}
      </TopBar>
    ),
    [onPause, state.lives],
  );

  return (
    <Screen
      title={TITLE}
      class={`game dig dig-play ${props.class ?? ''} ${ending ? state.outcome : ''}`}
      step={`${paused}${Boolean(ending)}`}
    >
      <h1 class="visually-hidden">
        {TITLE}: {props.name}
      </h1>
      {bar}
      <div ref={stage} class={paused ? 'stage veiled' : 'stage'}>
        <Board
          {...{ state, view }}
          field={play.field}
          pointing={controller}
          labelOf={(cell) => cellLabel(state, cell)}
          help="Arrows move. F places flags. H gives a hint."
          hasFocus={!ending}
          onFrame={timer.onFrame}
          peek={() => {
            const { size, at, lives, outcome, hint } = state;
            return { size, at, lives, outcome, hint, cells: sightsOf(state), ...props.peek?.() };
          }}
        />
        {props.overBoard}
      </div>
      <div class={paused ? 'dig-side veiled' : 'dig-side'}>
        {!paused && run.tick === 0 && <SlotNotice slot={slot} />}
        <p class="dig-status">
          <span class="quiet">Status&gt; </span>
          <span key={status}>{status}</span>
        </p>
        {ending || (
          <Controls
            controller={controller}
            focusBoard={() => focusFirst(stage.current)}
            hintsLeft={props.hintsLeft}
            hintTitle={props.hintTitle}
            onRestart={restart}
          />
        )}
        {props.children}
      </div>
      {paused && isAsking && warning && (
        <GiveUpDialog {...{ run, warning }} onConfirm={props.onRestart} onKeep={keepPlaying} />
      )}
      {paused && !isAsking && (
        <PauseDialog slot={slot}>
          <a class="button" href="#/dig">
            Main Menu
          </a>
          {props.inPause}
        </PauseDialog>
      )}
    </Screen>
  );
}
