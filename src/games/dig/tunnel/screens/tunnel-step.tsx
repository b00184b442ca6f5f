import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { seedRandom } from '../../../../core/random';
import { counted, formatDuration } from '../../../../core/text';
import { randomSeed } from '../../../../platform/ids';
import { useSlot } from '../../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../../play/notices';
import { Onward } from '../../../../play/onward';
import type { Run } from '../../../../play/run';
import { Settling } from '../../../../ui/double-tap';
import { PlacingNote } from '../../../../ui/placing-note';
import { Screen } from '../../../../ui/screen';
import { TopBar } from '../../../../ui/top-bar';
import { WordSum } from '../../../../ui/word-sum';
import { spell } from '../../../../words/bank/sums';
import { type StepProps, useSkipping } from '../../../step';
import { startBoard } from '../../rules/rules';
import { Demo } from '../../screens/demo';
import { type Tunnel, TUNNEL_SLOTS } from '../game';
import { GEMS_A_WORD, gemsWon, placeOf, secondsTunneling, startTunnel, wordsDug } from '../rules/rules';
import { dealPuzzles } from '../rules/words';
import { HOW_TO_DIG } from '../wording';
import { Gems, WordScreen } from './word-screen';
import '../../screens/dig.css';
import '../../screens/start-screen.css';
import './tunnel.css';

/** Into the danger in "hopeing", and then up to the gem by the right spelling. */
const DEMO = { size: 4, cells: 'S..rrr.xr..rG.rr', letters: ' hotkbpewnic gdr' };
const DEMO_STEPS = 'right right down right right right down down left down';

function Haul({ run, onDone, onAgain }: { run: Run<Tunnel>; onDone(): void; onAgain(): void }): VNode {
  const { state } = run;
  const [gems, most] = [gemsWon(state), state.puzzles.length * GEMS_A_WORD];
  return (
    <Settling class="content stack tunnel-haul">
      <h2>
        {gems === most ? `Flawless! All ${most}` : `${gems} of ${most}`} gems in{' '}
        {formatDuration(secondsTunneling(state))}
      </h2>
      <Onward onGoOn={onDone}>
        <button class="button" onClick={onAgain}>
          Dig more, from memory
        </button>
      </Onward>
      <PlacingNote placing={run.ending.value} />
      <ul>
        {state.puzzles.map(({ sum }, place) => (
          <li key={place} class="panel">
            <b translate={false}>{spell(sum)}</b>
            <Gems slips={state.slips[place]} />
            <WordSum sum={sum} />
          </li>
        ))}
      </ul>
    </Settling>
  );
}

export function TunnelStep(props: StepProps): VNode | undefined {
  const { lesson, parts, onProgress, onDone } = props;
  const slot = useSlot(TUNNEL_SLOTS, { id: lesson.id });
  const run = slot?.run.value;
  const puzzles = useMemo(() => dealPuzzles(parts, seedRandom(randomSeed())), []);
  const done = run ? wordsDug(run.state) : 0;
  useLayoutEffect(() => {
    if (run && done > 0)
      onProgress({ done, total: run.state.puzzles.length, seconds: Math.round(secondsTunneling(run.state)) });
  }, [done]);
  useSkipping(props, puzzles.length === 0);
  if (!slot || puzzles.length === 0) return;

  if (run && !(run.isOver && run.phase.value === 'still'))
    return <WordScreen key={`${run.key}/${placeOf(run.state)}`} {...props} {...{ slot, run }} />;

  function digMore(): void {
    const stale = run?.state.puzzles.map(({ sum }) => spell(sum));
    slot?.begin(startTunnel(dealPuzzles(parts, seedRandom(randomSeed()), stale), 0));
  }
  return (
    <Screen title="Tunnel" class="page dig" step={run?.id}>
      <TopBar back={props.onBack}>{run && <h1>Tunnel</h1>}</TopBar>
      {run ? (
        <Haul run={run} onDone={onDone} onAgain={digMore} />
      ) : (
        <div class="content dig-start">
          <h1>
            <span>Tunnel</span>
          </h1>
          <Demo start={() => startBoard(DEMO, 'speedrun', false)} steps={DEMO_STEPS} />
          <div class="dig-menu">
            <h2>Spell {counted(puzzles.length, 'word')} by digging</h2>
            <p>
              Join the pieces, and dig the word to the gem: <b translate={false}>hope + ing = hoping</b>.
              Watch out: a misspelling hides a danger!
            </p>
            <SlotNotice slot={slot} />
            <button class="button primary" data-focus onClick={() => slot.begin(startTunnel(puzzles))}>
              Start digging
            </button>
            <p class="quiet">{HOW_TO_DIG} A wrong letter costs a gem.</p>
            {props.controls}
            <OtherGames slot={slot} />
          </div>
        </div>
      )}
    </Screen>
  );
}
