import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { counted } from '../../../core/text';
import { playSound } from '../../../platform/sound';
import { type InPlay, useSlot } from '../../../play/hooks';
import { PlacingNote } from '../../../ui/placing-note';
import { useLoaded } from '../../../ui/use-loaded';
import { type Descent, DESCENT_SLOT, newDescent, readDeepest } from '../descent-game';
import { type DescentState, floorBelow, isNewEarth, secondsDescending } from '../rules/descent';
import { STRATA, tryFloors } from '../rules/floors';
import type { Layout } from '../rules/grid';
import type { DigEvent } from '../rules/rules';
import { earthAt, makeDescentView } from '../view/drop';
import { REVEAL_SECONDS } from '../view/view';
import { statusAfter } from '../wording';
import { BoardScreen } from './board-screen';
import { EndPanel } from './end-panel';
import { Legend } from './legend';
import { Readout } from './readouts';
import { Strata } from './strata';

/** The next floor is made once the dust of a landing has settled, as making it would jolt the fall. */
const SETTLED_MS = 900;
/** Longer than a frame, so that none pays for two layouts. */
const TRY_GAP_MS = 25;

function floorStatus({ floor, lives, outcome }: DescentState): string {
  if (outcome) return `Floor ${floor} cleared!`;
  if (floor === 1) return 'Dig to the gem to drop a floor. Lives go down with you, and the heart is a spare.';
  const carried = `Floor ${floor}: ${earthAt(floor).name}. You have ${counted(lives, 'life', 'lives')}`;
  return isNewEarth(floor) ? `${carried}, and a new earth brings a hint.` : `${carried}.`;
}

/** Shown over the fall. */
function Arrival({ floor, isDeepest }: { floor: number; isDeepest: boolean }): VNode {
  return (
    <p class="dig-arrival" style={{ color: earthAt(floor).glint }}>
      <strong>Floor {floor}</strong>
      {isNewEarth(floor) && <span>{earthAt(floor).name}</span>}
      {isDeepest && <small>Your deepest yet!</small>}
    </p>
  );
}

function DescentEnding({ slot, run, deepest }: FloorProps): VNode {
  const { floor } = run.state;
  const next = STRATA.find(({ from }) => from > Math.max(floor, deepest));
  const buttons = (
    <>
      <button class="button dig-lit" data-focus onClick={() => slot.begin(newDescent())}>
        Restart
      </button>
      <a class="button" href="#/results/dig">
        Results
      </a>
    </>
  );
  return (
    <EndPanel buttons={buttons}>
      <p>
        You reached <b>floor {floor}</b>: {earthAt(floor).name}.
      </p>
      <p class="quiet">
        {deepest > floor && <span>Your deepest is floor {deepest}. </span>}
        {next && <span>A new earth waits on floor {next.from}.</span>}
      </p>
      <PlacingNote placing={run.ending.value} />
    </EndPanel>
  );
}

interface FloorProps extends InPlay<Descent> {
  /** The player's deepest floor when this run was taken up. */
  deepest: number;
}

function Floor({ slot, run, deepest }: FloorProps): VNode {
  void run.changes.value;
  const { state } = run;
  const phase = run.phase.value;
  // A game that was closed in mid-fall waits to be dropped, as opening a game must not move it on.
  const wasLeftFalling = useMemo(() => state.outcome === 'won', []);
  const isFalling = state.outcome === 'won' && !wasLeftFalling;
  const below = useRef<DescentState | undefined>(undefined);
  const layout = useRef<Layout | undefined>(undefined);
  const nextFloor = (): DescentState => (below.current ??= floorBelow(state, layout.current));
  useLayoutEffect(() => {
    const tries = tryFloors(state.seed, state.floor + 1);
    let timer = setTimeout(function tryOne(): void {
      layout.current = tries.next().value;
      if (!layout.current) timer = setTimeout(tryOne, TRY_GAP_MS);
    }, SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);
  const hasFallen = state.floor > 1 && phase === 'playing';
  const view = useMemo(() => makeDescentView(state, nextFloor, hasFallen, ({ floor }) => earthAt(floor)), []);

  function land(): void {
    playSound('danger', { rate: 0.5, volume: 0.5 });
    void slot.moveTo(nextFloor());
  }
  useLayoutEffect(() => {
    if (isFalling && phase === 'still') land();
  }, [phase]);

  function onEvent(event: DigEvent): string {
    if (event.type !== 'won') return statusAfter(state, event, state.floor === 1);
    playSound('warp', { rate: 0.4, delay: REVEAL_SECONDS });
    return floorStatus(state);
  }

  function landPaused(): void {
    land();
    slot.pause();
  }

  const drop = (
    <button class="button dig-lit" data-focus onClick={land}>
      Drop to floor {state.floor + 1}
    </button>
  );
  return (
    <BoardScreen
      {...{ slot, run, view, onEvent }}
      name="Descent"
      earth={earthAt(state.floor)}
      class={isFalling ? 'falling' : ''}
      readouts={<Readout name="Floor">{state.floor}</Readout>}
      seconds={() => secondsDescending(state)}
      openingStatus={useMemo(() => floorStatus(state), [])}
      hintsLeft={state.hintsLeft}
      warning={`This ends your Descent on floor ${state.floor}, and starts again from the top.`}
      onRestart={() => slot.begin(newDescent())}
      onPauseBetween={isFalling ? landPaused : undefined}
      overBoard={
        isFalling && <Arrival floor={state.floor + 1} isDeepest={deepest > 0 && state.floor === deepest} />
      }
      ending={
        wasLeftFalling ? (
          <EndPanel buttons={drop} />
        ) : (
          run.isOver && <DescentEnding {...{ slot, run, deepest }} />
        )
      }
      peek={() => ({ floor: state.floor })}
    >
      <Strata floor={Math.max(deepest, state.floor)} here={state.floor} />
      {!run.isOver && <Legend hasSpare />}
    </BoardScreen>
  );
}

export function DescentScreen(): VNode {
  const slot = useSlot(DESCENT_SLOT, { firstGame: async () => newDescent() });
  const run = slot?.run.value;
  const deepest = useLoaded(readDeepest, [run]) ?? 0;
  if (!slot || !run) return <div class="screen dig" />;
  return <Floor key={`${run.key}/${run.state.floor}`} {...{ slot, run, deepest }} />;
}
