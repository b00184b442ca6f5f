import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../../platform/sound';
import { stopSpeaking } from '../../../../platform/speech';
import { useInput, usePlay } from '../../../../play/hooks';
import { PauseDialog } from '../../../../play/notices';
import type { Run } from '../../../../play/run';
import type { Slot } from '../../../../play/slot';
import { announce } from '../../../../ui/announce';
import { ReadAloud } from '../../../../ui/read-aloud';
import { Screen } from '../../../../ui/screen';
import { ExitButton, TopBar } from '../../../../ui/top-bar';
import { WordSum } from '../../../../ui/word-sum';
import { spell, wholeOf } from '../../../../words/bank/sums';
import type { StepProps } from '../../../step';
import { Board } from '../../screens/board';
import { Readout } from '../../screens/readouts';
import { makeDescentView } from '../../view/drop';
import { EARTHS, TERMINAL } from '../../view/earths';
import { REVEAL_SECONDS } from '../../view/view';
import type { Tunnel } from '../game';
import { watchDigging } from '../input';
import {
  gemsWon,
  isSumHidden,
  placeOf,
  puzzleIn,
  spelledSoFar,
  type TunnelState,
  wordBelow,
} from '../rules/rules';
import {
  cellLabel,
  changesIn,
  HOW_TO_DIG,
  openingStatus,
  spokenOpening,
  spokenPlace,
  statusAfter,
} from '../wording';
import { Gems } from './gems';

/** The first word lies in Dig's own green, and each of the others in an earth further down. */
const EARTHS_BELOW = ['topsoil', 'ice', 'crystal', 'ruins', 'magma'] as const;
const earthOf = (state: TunnelState): (typeof EARTHS_BELOW)[number] | undefined =>
  EARTHS_BELOW[placeOf(state) - 1];

interface WordScreenProps extends Pick<StepProps, 'controls' | 'onBack'> {
  slot: Slot<Tunnel>;
  run: Run<Tunnel>;
}

/** One word's board, and the fall from it to the next. */
export function WordScreen({ slot, run, controls, onBack }: WordScreenProps): VNode {
  const { state } = run;
  const place = placeOf(state);
  const puzzle = puzzleIn(state);
  const word = spell(puzzle.sum);
  const earth = earthOf(state);
  const stage = useRef<HTMLDivElement>(null);
  const below = useRef<TunnelState | undefined>(undefined);
  const wordAfter = (): TunnelState => (below.current ??= wordBelow(state));
  const [status, setStatus] = useState(openingStatus(state));
  const spelled = useSignal(spelledSoFar(state));
  const view = useMemo(() => {
    const isLast = place === state.puzzles.length - 1;
    return makeDescentView(state, isLast ? undefined : wordAfter, place > 0, (floor) => {
      const name = earthOf(floor);
      return name ? EARTHS[name] : TERMINAL;
    });
  }, []);

  const play = usePlay(slot, run, {
    show(event) {
      const news = statusAfter(state, event);
      view.show(event);
      spelled.value = spelledSoFar(state);
      if (news) setStatus(news);
      if (state.outcome && !run.isOver) playSound('warp', { rate: 0.4, delay: REVEAL_SECONDS });
      announce(`${news ?? ''} ${state.outcome ? changesIn(puzzle) : spokenPlace(state)}`);
    },
    watch: isSumHidden,
  });
  const isPaused = play.phase === 'paused';
  function onStray(): void {
    setStatus(HOW_TO_DIG);
    announce(spokenOpening(state));
  }
  useInput(play, (signal) => stage.current && watchDigging(stage.current, run, onStray, signal));
  useLayoutEffect(() => {
    if (play.phase === 'playing') announce(spokenOpening(state));
    if (play.phase === 'still' && !run.isOver) void slot.moveTo(wordAfter());
    return stopSpeaking;
  }, [play.phase]);

  // The sum that she is given shows no change: finding that is the game.
  const given = puzzle.sum.map((piece) => ({ ...piece, text: wholeOf(piece), whole: undefined }));
  const slips = state.slips[place] ?? 0;
  return (
    <Screen
      title="Tunnel"
      class={`game dig dig-play dig-tunnel ${earth ? `dig-descent ${earth}` : ''}`}
      step={String(isPaused)}
    >
      <h1 class="visually-hidden">Tunnel</h1>
      <TopBar onPause={play.pause}>
        <Readout name="Word">{`${place + 1}/${state.puzzles.length}`}</Readout>
        <Readout name="Gems">{gemsWon(state)}</Readout>
        <Gems slips={slips} />
      </TopBar>
      <div class={isPaused ? 'tunnel-clue veiled' : 'tunnel-clue'}>
        <p>{puzzle.definition}</p>
        <p class="tunnel-sum" aria-hidden={isSumHidden(state)}>
          <WordSum sum={given} />
        </p>
        <b class="tunnel-spelled" translate={false} aria-hidden="true">
          {spelled}
        </b>
      </div>
      <div ref={stage} class={isPaused ? 'stage veiled' : 'stage'}>
        <Board
          {...{ state, view }}
          field={play.field}
          labelOf={(cell) => cellLabel(state, cell)}
          help="Arrows dig. R repeats the clue."
          hasFocus
          peek={() => state}
        />
        {state.outcome && (
          <p class="dig-arrival">
            <strong translate={false}>{word}</strong>
            <small>{changesIn(puzzle)}</small>
            <Gems slips={slips} />
          </p>
        )}
      </div>
      <div class={isPaused ? 'dig-side veiled' : 'dig-side'}>
        <p class={status.startsWith('Danger') ? 'dig-status is-rule' : 'dig-status'}>
          <span key={status}>{status}</span>
        </p>
      </div>
      {isPaused && (
        <PauseDialog slot={slot}>
          <ReadAloud text={`${word}: ${puzzle.definition}`} />
          {controls}
          <ExitButton to={onBack}>Save and leave</ExitButton>
        </PauseDialog>
      )}
    </Screen>
  );
}
