// A board in play, in any mode: its field, its input, its Status line and its pause.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../platform/sound';
import { PauseDialog, SlotNotice } from '../../../play/notices';
import { announce } from '../../../ui/announce';
import type { Digging } from '../digging';
import { makeController } from '../input/controller';
import { watchGestures } from '../input/gestures';
import { type DigEvent, isPlainStep } from '../rules/rules';
import { sightsOf } from '../rules/sight';
import { cellLabel, describeCell, FLAGGING, spokenAfter, spokenOpening, TITLE } from '../wording';
import { BoardFrame, type BoardProps } from './board-frame';
import { Controls, MainMenu } from './controls';
import { GiveUpDialog, isUnderWay } from './give-up';
import { Lives, useTimer } from './readouts';

interface BoardScreenProps<T extends Digging> extends BoardProps<T> {
  /** The mode's name. */
  name: string;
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
  /** In place of the controls. */
  ending?: ComponentChildren;
  inPause?: ComponentChildren;
  peek?(): object;
}

export function BoardScreen<T extends Digging>(props: BoardScreenProps<T>): VNode {
  const { slot, run, ending, warning, seconds } = props;
  void run.changes.value;
  const { state } = run;
  const [status, setStatus] = useState(props.openingStatus);
  const [isAsking, setAsking] = useState(false);
  const timer = useTimer(state, () => seconds?.() ?? 0);

  function say(text: string, spoken = text): void {
    setStatus(text);
    announce(spoken);
  }
  useLayoutEffect(() => announce(spokenOpening(state, status)), []);

  function onEvent(event: DigEvent): void {
    const text = props.onEvent(event);
    const news = isPlainStep(event) && text === status ? '' : text;
    say(text, spokenAfter(state, event, news, seconds?.()));
  }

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
  function listen(stage: HTMLElement, signal: AbortSignal): void {
    addEventListener('keydown', controller.onKey, { signal });
    watchGestures(stage, controller, signal);
  }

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

  const readouts = (
    <>
      {props.readouts}
      {state.mode === 'normal' && <Lives lives={state.lives} />}
      {seconds && timer.readout}
    </>
  );
  const dialog =
    isAsking && warning ? (
      <GiveUpDialog {...{ run, warning }} onConfirm={props.onRestart} onKeep={keepPlaying} />
    ) : (
      <PauseDialog slot={slot}>
        <MainMenu />
        {props.inPause}
      </PauseDialog>
    );
  return (
    <BoardFrame
      {...props}
      {...{ readouts, dialog, listen, onEvent }}
      title={TITLE}
      heading={`${TITLE}: ${props.name}`}
      pointing={controller}
      labelOf={(cell) => cellLabel(state, cell)}
      help="Arrows move. F places flags. H gives a hint."
      isEnded={Boolean(ending)}
      onFrame={timer.onFrame}
      peek={() => {
        const { size, at, lives, outcome, hint } = state;
        return { size, at, lives, outcome, hint, cells: sightsOf(state), ...props.peek?.() };
      }}
    >
      {run.phase.value !== 'paused' && run.tick === 0 && <SlotNotice slot={slot} />}
      <p class="dig-status">
        <span class="quiet">Status&gt; </span>
        <span key={status}>{status}</span>
      </p>
      {ending || (
        <Controls
          controller={controller}
          hintsLeft={props.hintsLeft}
          hintTitle={props.hintTitle}
          onRestart={restart}
        />
      )}
      {props.children}
    </BoardFrame>
  );
}
