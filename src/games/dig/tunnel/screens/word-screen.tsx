import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../../core/text';
import { playSound } from '../../../../platform/sound';
import { stopSpeaking } from '../../../../platform/speech';
import type { InPlay } from '../../../../play/hooks';
import { PauseDialog } from '../../../../play/notices';
import { Tokens } from '../../../../play/tokens';
import { announce } from '../../../../ui/announce';
import { ReadAloud } from '../../../../ui/read-aloud';
import { WordSum } from '../../../../ui/word-sum';
import { spell, wholeOf } from '../../../../words/bank/sums';
import type { StepProps } from '../../../step';
import type { DigEvent } from '../../rules/rules';
import { BoardFrame } from '../../screens/board-frame';
import { Readout } from '../../screens/readouts';
import { makeDescentView } from '../../view/drop';
import { type Earth, EARTHS, TERMINAL } from '../../view/earths';
import { SHAPES } from '../../view/shapes';
import { REVEAL_SECONDS } from '../../view/view';
import type { Tunnel } from '../game';
import { watchDigging } from '../input';
import {
  GEMS_A_WORD,
  gemsFor,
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

/** The first word lies in Dig's own green, and each of the others in an earth further down. */
const EARTHS_BELOW = [EARTHS.topsoil, EARTHS.ice, EARTHS.crystal, EARTHS.ruins, EARTHS.magma];
const earthOf = (state: TunnelState): Earth => EARTHS_BELOW[placeOf(state) - 1] ?? TERMINAL;

/** What a word is worth after so many slips. */
export function Gems({ slips = 0 }: { slips?: number }): VNode {
  const gems = gemsFor(slips);
  return <Tokens shape={SHAPES.goal} left={gems} of={GEMS_A_WORD} label={counted(gems, 'gem')} />;
}

/** One word's board, and the fall from it to the next. */
export function WordScreen({ slot, run, controls, onBack }: InPlay<Tunnel> & StepProps): VNode {
  void run.changes.value;
  const [state, phase] = [run.state, run.phase.value];
  const place = placeOf(state);
  const puzzle = puzzleIn(state);
  const word = spell(puzzle.sum);
  const below = useRef<TunnelState | undefined>(undefined);
  const wordAfter = (): TunnelState => (below.current ??= wordBelow(state));
  const [status, setStatus] = useState(openingStatus(state));
  const spelled = useSignal(spelledSoFar(state));
  const isLast = place === state.puzzles.length - 1;
  const view = useMemo(() => makeDescentView(state, isLast ? undefined : wordAfter, place > 0, earthOf), []);

  function onEvent(event: DigEvent): void {
    const news = statusAfter(state, event);
    spelled.value = spelledSoFar(state);
    if (news) setStatus(news);
    if (state.outcome && !isLast) playSound('warp', { rate: 0.4, delay: REVEAL_SECONDS });
    announce(`${news ?? ''} ${state.outcome ? changesIn(puzzle) : spokenPlace(state)}`);
  }
  function onStray(): void {
    setStatus(HOW_TO_DIG);
    announce(spokenOpening(state));
  }
  useLayoutEffect(() => {
    if (phase === 'playing') announce(spokenOpening(state));
    if (phase === 'still' && !run.isOver) void slot.moveTo(wordAfter());
    return stopSpeaking;
  }, [phase]);

  // The sum that she is given shows no change: finding that is the game.
  const given = puzzle.sum.map((piece) => ({ ...piece, text: wholeOf(piece), whole: undefined }));
  const gems = <Gems slips={state.slips[place]} />;
  const readouts = (
    <>
      <Readout name="Word">{`${place + 1}/${state.puzzles.length}`}</Readout>
      <Readout name="Gems">{gemsWon(state)}</Readout>
      {gems}
    </>
  );
  const clue = (
    <>
      <p>{puzzle.definition}</p>
      <p class="tunnel-sum" aria-hidden={isSumHidden(state)}>
        <WordSum sum={given} />
      </p>
      <b class="tunnel-spelled" translate={false} aria-hidden="true">
        {spelled}
      </b>
    </>
  );
  const overBoard = state.outcome && (
    <p class="dig-arrival">
      <strong translate={false}>{word}</strong>
      <small>{changesIn(puzzle)}</small>
      {gems}
    </p>
  );
  const dialog = (
    <PauseDialog slot={slot} exit={onBack}>
      <ReadAloud text={`${word}: ${puzzle.definition}`} />
      {controls}
    </PauseDialog>
  );
  return (
    <BoardFrame
      {...{ slot, run, view, onEvent, readouts, clue, overBoard, dialog }}
      title="Tunnel"
      heading="Tunnel"
      class="dig-tunnel"
      earth={earthOf(state)}
      listen={(stage, signal) => watchDigging(stage, run, onStray, signal)}
      watch={isSumHidden}
      labelOf={(cell) => cellLabel(state, cell)}
      help="Arrows dig. R repeats the clue."
      peek={() => state}
    >
      <p class={status.startsWith('Danger') ? 'dig-status is-rule' : 'dig-status'}>
        <span key={status}>{status}</span>
      </p>
    </BoardFrame>
  );
}
