import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { InPlay, PlayerOptions } from '../../../play/hooks';
import { type Dig, randomBoard, setUp } from '../game';
import type { DigOptions } from '../options';
import { writeCode } from '../rules/code';
import { ghostsOf } from '../rules/ghost';
import { type DigEvent, secondsPlayed } from '../rules/rules';
import { ghostCell } from '../rules/sight';
import { makeView } from '../view/view';
import { MODE_NAMES, openingStatus, statusAfter } from '../wording';
import { BoardScreen } from './board-screen';
import { BoardEnding } from './end-panel';
import { Legend } from './legend';
import { Share } from './share';

/** A game of one board, in Normal Mode or Speedrun Mode. */
export function PlayScreen({
  slot,
  run,
  options,
}: InPlay<Dig> & { options: PlayerOptions<DigOptions> }): VNode {
  void run.changes.value;
  const { state, setup } = run;
  const ghosts = useMemo(() => ghostsOf(state.board, setup.ghosts), []);
  const view = useMemo(() => makeView(state, { ghosts }), []);

  function onEvent(event: DigEvent): string {
    if (state.outcome && state.sonar) {
      options.change({ taught: true, ...(state.outcome === 'won' && { knowsSonar: true }) });
    }
    return statusAfter(state, event, !options.taught);
  }

  /** Waits for this game's record, as that may be the next one's ghost. */
  async function goOnTo(...next: Parameters<typeof setUp>): Promise<void> {
    await slot.recorded;
    slot.begin(await setUp(...next));
  }
  const restart = (): Promise<void> => goOnTo({ ...setup, board: randomBoard(state.board.size) });
  const retry = (): Promise<void> => goOnTo(setup, setup.day, setup.ghosts.challenge);

  return (
    <BoardScreen
      {...{ slot, run, view, onEvent }}
      name={MODE_NAMES[state.mode]}
      openingStatus={useMemo(() => openingStatus(state, ghosts, !options.taught), [])}
      seconds={() => secondsPlayed(state)}
      hintTitle="A hinted game stays out of the top 10"
      warning={`This ends your game on ${setup.day === null ? 'this board' : 'the Daily Board'}, and deals another board.`}
      onRestart={restart}
      inPause={<Share board={state.board} />}
      ending={
        state.outcome && (
          <BoardEnding
            {...{ run, ghosts }}
            offersGuide={state.outcome === 'lost' && !options.knowsSonar}
            onRestart={restart}
            onRetry={retry}
          />
        )
      }
      peek={() => ({
        code: writeCode(state.board),
        ghosts: ghosts.map((ghost) => ghostCell(ghost.state, state)),
      })}
    >
      <Legend />
    </BoardScreen>
  );
}
