import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { seedRandom } from '../../../../core/random';
import { counted, formatDuration } from '../../../../core/text';
import { randomSeed } from '../../../../platform/ids';
import { useSlot } from '../../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../../play/notices';
import type { Run } from '../../../../play/run';
import { Settling } from '../../../../ui/double-tap';
import { Icon } from '../../../../ui/icon';
import { PlacingNote } from '../../../../ui/placing-note';
import { Screen } from '../../../../ui/screen';
import { TopBar } from '../../../../ui/top-bar';
import { WordSum } from '../../../../ui/word-sum';
import { spell } from '../../../../words/bank/sums';
import type { StepProps } from '../../../step';
import { SHAPES } from '../../view/shapes';
import { type Tunnel, TUNNEL_SLOTS } from '../game';
import { GEMS_A_WORD, gemsWon, placeOf, secondsTunneling, startTunnel, wordsDug } from '../rules/rules';
import { dealPuzzles } from '../rules/words';
import { HOW_TO_DIG } from '../wording';
import { Gems } from './gems';
import { WordScreen } from './word-screen';
import '../../screens/dig.css';
import '../../screens/board-screen.css';
import '../../screens/descent-screen.css';
import './tunnel.css';

/** A small board: capitals are the dug word, and `!` is the danger in "hopeing". */
const EXAMPLE = ['HOP!', 'kbIw', 'tvNG', 'rcd*'];

function Example(): VNode {
  return (
    <div
      class="tunnel-example"
      role="img"
      aria-label="hope plus ing is dug as h, o, p, i, n, g. The e is a danger."
    >
      <b translate={false}>hope + ing</b>
      {[...EXAMPLE.join('')].map((sign, cell) => (
        <i
          key={cell}
          translate={false}
          class={/[A-Z*]/.test(sign) ? 'dug' : sign === '!' ? 'danger' : undefined}
        >
          {sign === '*' ? <Icon path={SHAPES.goal} /> : sign === '!' ? 'e' : sign.toLowerCase()}
        </i>
      ))}
    </div>
  );
}

function Page({
  step,
  onBack,
  children,
}: {
  step: string;
  onBack(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <Screen title="Tunnel" class="page dig" step={step}>
      <TopBar back={onBack}>
        <h1>Tunnel</h1>
      </TopBar>
      {children}
    </Screen>
  );
}

function Haul({ run, onDone, onAgain }: { run: Run<Tunnel>; onDone(): void; onAgain(): void }): VNode {
  const { state } = run;
  const [gems, most] = [gemsWon(state), state.puzzles.length * GEMS_A_WORD];
  return (
    <Settling class="content stack tunnel-haul">
      <h2>
        {gems === most ? `Flawless! All ${most}` : `${gems} of ${most}`} gems in{' '}
        {formatDuration(secondsTunneling(state))}
      </h2>
      <div class="row centered">
        <button class="button primary" data-focus onClick={onDone}>
          Continue
        </button>
        <button class="button" onClick={onAgain}>
          Dig more, from memory
        </button>
      </div>
      <PlacingNote placing={run.ending.value} />
      <ul>
        {state.puzzles.map(({ sum }, place) => (
          <li key={place} class="panel">
            <b translate={false}>{spell(sum)}</b>
            <Gems slips={state.slips[place] ?? 0} />
            <WordSum sum={sum} />
          </li>
        ))}
      </ul>
    </Settling>
  );
}

export function TunnelStep({
  lesson,
  parts,
  controls,
  onProgress,
  onDone,
  onBack,
}: StepProps): VNode | undefined {
  const slot = useSlot(TUNNEL_SLOTS, { id: lesson.id });
  const run = slot?.run.value;
  const [hasStarted, setStarted] = useState(false);
  const puzzles = useMemo(() => dealPuzzles(parts, seedRandom(randomSeed())), []);
  const done = run ? wordsDug(run.state) : 0;
  useLayoutEffect(() => {
    if (run && done > 0)
      onProgress({ done, total: run.state.puzzles.length, seconds: Math.round(secondsTunneling(run.state)) });
  }, [done]);
  // Parts with no word to spell have nothing to do here.
  useLayoutEffect(() => {
    if (puzzles.length > 0) return;
    onProgress({ done: 0, total: 0 });
    onDone();
  }, []);
  if (!slot || puzzles.length === 0) return;

  if (run?.isOver && run.phase.value === 'still') {
    const stale = run.state.puzzles.map(({ sum }) => spell(sum));
    const again = (): void => slot.begin(startTunnel(dealPuzzles(parts, seedRandom(randomSeed()), stale), 0));
    return (
      <Page step="end" onBack={onBack}>
        <Haul run={run} onDone={onDone} onAgain={again} />
      </Page>
    );
  }
  if (run && hasStarted)
    return <WordScreen key={`${run.key}/${placeOf(run.state)}`} {...{ slot, run, controls, onBack }} />;

  const start = (): void => {
    setStarted(true);
    if (run) slot.resume();
    else slot.begin(startTunnel(puzzles));
  };
  return (
    <Page step="start" onBack={onBack}>
      <div class="content tunnel-start">
        <Example />
        <div class="stack">
          <h2>Spell {counted((run?.state.puzzles ?? puzzles).length, 'word')} by digging</h2>
          <p>Join the pieces, and dig the word to the gem. Watch out: a misspelling hides a danger!</p>
          <SlotNotice slot={slot} />
          <button class="button primary" data-focus onClick={start}>
            {run ? 'Keep digging' : 'Start digging'}
          </button>
          <p class="quiet">{HOW_TO_DIG} A wrong letter costs a gem.</p>
          {controls}
          <OtherGames slot={slot} />
        </div>
      </div>
    </Page>
  );
}
