import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../core/rules';
import { counted } from '../../../../core/text';
import { isDone } from '../../../../learning/lesson';
import { randomSeed } from '../../../../platform/ids';
import { speak } from '../../../../platform/speech';
import { type InPlay, useSlot } from '../../../../play/hooks';
import { OtherGames } from '../../../../play/notices';
import { announce } from '../../../../ui/announce';
import { ReadAloud } from '../../../../ui/read-aloud';
import { spell, wholeOf } from '../../../../words/bank/sums';
import type { Piece } from '../../../../words/bank/types';
import { type StepProps, useSkipping } from '../../../step';
import { dropsWait } from '../../rules/tuning';
import { GameFrame } from '../../screens/game-frame';
import { StartPanel, useReadsWords } from '../../screens/start-panel';
import { Street } from '../../screens/street';
import { landmarkIn } from '../../view/landmarks';
import { describeBuilt, describeShower, whyNot } from '../feedback';
import { type Build, BUILD_SLOTS } from '../game';
import { builtCount, goOn, newGame, puzzleIn, skipTo } from '../rules/rules';
import { buildLayout } from '../rules/shower';
import { buildCount } from '../rules/words';
import { BuildScene } from '../view/scene';
import { Blueprint } from './blueprint';
import { DropButtons } from './drop-buttons';
import { BuiltPanel, EndPanel } from './panels';
import './build.css';

export function BuildStep(props: StepProps): VNode | undefined {
  const isEmpty = useMemo(() => buildCount(props.parts) === 0, []);
  useSkipping(props, isEmpty);
  return isEmpty ? undefined : <SavedBuild {...props} />;
}

function SavedBuild(props: StepProps): VNode | undefined {
  const { lesson, parts, pace } = props;
  const slot = useSlot(BUILD_SLOTS, {
    id: lesson.id,
    firstGame: async () => newGame(parts, String(randomSeed()), pace),
  });
  const run = slot?.run.value;
  // One who came back to it by choice is offered more words at the end.
  const [isReplay] = useState(isDone(props.reached));
  return slot && run && <BuildScreen key={run.key} {...props} {...{ slot, run, isReplay }} />;
}

function BuildScreen(props: StepProps & InPlay<Build> & { isReplay: boolean }): VNode {
  const { slot, run, isReplay, lesson, pace, controls } = props;
  void run.changes.value;
  const { state } = run;
  const { stage, index, puzzles } = state;
  const [built, total] = [builtCount(state), puzzles.length];
  const [isLive, waits, readsWords] = [run.phase.value === 'playing', dropsWait(pace), useReadsWords()];
  const [spilled, setSpilled] = useState<Piece | undefined>(undefined);
  const inWords = stage === 'built' ? describeBuilt(state) : puzzleIn(state).definition;

  useLayoutEffect(() => {
    const skipped = skipTo(state, isReplay ? 0 : (props.reached?.done ?? 0));
    if (skipped !== state) run.moveTo(skipped);
  }, []);
  // Also when a built word is taken up again, as the page may have closed before it was reported.
  useLayoutEffect(() => {
    if (stage === 'done' && !isReplay) props.onDone();
    if (stage === 'built')
      props.onProgress({ done: built, total, seconds: Math.round(state.tick / TICKS_PER_SECOND) });
  }, [stage]);
  useLayoutEffect(() => {
    setSpilled(undefined);
    if (!isLive) return;
    if (stage === 'building') announce(`Word ${index + 1} of ${total}: ${inWords}. ${describeShower(state)}`);
    if (readsWords && waits) speak(inWords);
  }, [isLive, stage]);

  function buildMore(): void {
    const stale = puzzles.map(({ sum }) => spell(sum));
    slot.begin(newGame(props.parts, String(randomSeed()), pace, stale));
  }

  const bar = (
    <div class="build-progress" role="img" aria-label={`${built} of ${total} words built`}>
      {puzzles.map((_, word) => (
        <span key={word} class={word < built ? 'built' : word === index ? 'next' : ''} />
      ))}
    </div>
  );
  return (
    <GameFrame
      {...{ slot, run, bar }}
      title={`Build: ${lesson.title}`}
      step={`${stage} build`}
      back={props.onBack}
      inPause={[<ReadAloud key="aloud" text={inWords} />, controls]}
    >
      <Blueprint key={index} state={{ ...state }} />
      <div class="stage">
        <Street
          {...{ slot, run, waits }}
          level={1}
          landmark={landmarkIn(lesson)}
          sceneFor={(field, density) => new BuildScene(buildLayout(field), density, total)}
          onPlay={(field) => run.act({ type: 'show', field, pace })}
          onEvent={(event) =>
            event.type === 'caught' && setSpilled(event.drop.isRight ? undefined : event.drop.piece)
          }
          watch={({ holdTicks }) => holdTicks === 0}
        >
          {(layout) => isLive && waits && <DropButtons state={{ ...state }} layout={layout} act={run.act} />}
        </Street>
        {isLive && spilled && (waits || state.holdTicks > 0) && (
          <p key={wholeOf(spilled)} class="rain-note build-note">
            <span aria-hidden="true">✕</span>
            <span>
              <b translate={false}>{wholeOf(spilled)}</b> {whyNot(state, spilled)}
            </span>
          </p>
        )}
        {stage === 'built' && (
          <BuiltPanel puzzle={puzzleIn(state)} onNext={waits ? () => run.act({ type: 'next' }) : undefined} />
        )}
      </div>
      {stage === 'ready' && (
        <StartPanel
          eyebrow={`${lesson.title} · Build`}
          heading={[
            'Read the meaning. Catch the pieces in order.',
            `Build ${counted(total - built, 'word')}`,
          ]}
          button="Start building"
          untimedHelp="Drops wait. Tap one, or use ← → and Enter."
          advice="Each word adds a floor to your tower."
          pace={pace}
          onStart={() => slot.moveTo(goOn(state, pace))}
        >
          {controls}
          <OtherGames slot={slot} />
        </StartPanel>
      )}
      {stage === 'done' && isReplay && (
        <EndPanel puzzles={puzzles} onDone={props.onDone} onMore={buildMore} />
      )}
    </GameFrame>
  );
}
