import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useInput, usePlay } from '../../../../play/hooks';
import type { Run } from '../../../../play/run';
import type { Slot } from '../../../../play/slot';
import { announce } from '../../../../ui/announce';
import { Field } from '../../../../ui/field';
import { focusFirst } from '../../../../ui/screen';
import { wholeOf } from '../../../../words/bank/sums';
import type { Piece } from '../../../../words/bank/types';
import type { Lesson, Pace } from '../../../../learning/lesson';
import type { Build } from '../game';
import { describeShower, whyNot } from '../feedback';
import { steerByKeys, steerByPointer } from '../../input/controls';
import { useLook } from '../../looks/use-look';
import { puzzleIn } from '../rules/rules';
import { buildLayout, isUntimed } from '../rules/shower';
import { bucketLaneAt } from '../../rules/geometry';
import { landmarkIn } from '../../view/landmarks';
import { BuildScene } from '../view/scene';
import { driftClouds, Scenery } from '../../screens/scenery';
import { useFieldSize } from '../../screens/use-field-size';
import { DropButtons } from './drop-buttons';

interface BuildFieldProps {
  slot: Slot<Build>;
  run: Run<Build>;
  lesson: Lesson;
  pace: Pace;
  isPaused: boolean;
}

/** The storm, on every screen of Build. While the game is in play, it takes the input. */
export function BuildField({ slot, run, lesson, pace, isPaused }: BuildFieldProps): VNode {
  const { state } = run;
  const stage = useRef<HTMLDivElement>(null);
  const clouds = useRef<HTMLCanvasElement>(null);
  const { size, field, setSize } = useFieldSize();
  const [spilled, setSpilled] = useState<Piece | undefined>(undefined);
  const scene = useMemo(
    () => field && size && new BuildScene(buildLayout(field), size.density, state.puzzles.length),
    [field],
  );
  const play = usePlay(slot, run, {
    show(event) {
      scene?.show(event, run.state);
      if (event.type === 'caught') setSpilled(event.drop.isRight ? undefined : event.drop.piece);
    },
    watch: ({ holdTicks }) => holdTicks === 0,
  });
  const isLive = play.phase === 'playing';
  const look = useLook(play.field.running);
  const waits = isUntimed(pace);

  useInput(
    play,
    (signal) => {
      if (!field || !scene || !stage.current) return;
      run.act({ type: 'show', field, pace });
      if (waits) return;
      steerByKeys(run.act, signal);
      steerByPointer(run.act, stage.current, (x) => bucketLaneAt(scene.layout, x), signal);
    },
    [field, pace],
  );
  useLayoutEffect(() => {
    setSpilled(undefined);
    const prompt = `Word ${state.index + 1} of ${state.puzzles.length}: ${puzzleIn(state).definition}.`;
    announce(isLive && state.stage === 'building' ? `${prompt} ${describeShower(state)}` : '');
    if (!isLive) return;
    focusFirst(stage.current?.parentElement ?? null);
  }, [isLive, state.index]);

  return (
    <div
      ref={stage}
      class="rain-storm"
      role="group"
      aria-label="The storm"
      data-focus={(isLive && !waits) || undefined}
    >
      <Scenery level={1} size={size} clouds={clouds} sky={look.sky} landmark={landmarkIn(lesson)} />
      <Field
        {...play.field}
        hidden={isPaused}
        onResize={setSize}
        onDraw={(frame) => {
          driftClouds(clouds, frame);
          scene?.draw(frame, run.state, play.field.running, look.bucket);
        }}
        peek={() => run.state}
      />
      {isLive && spilled && (waits || state.holdTicks > 0) && (
        <p key={wholeOf(spilled)} class="rain-note build-note">
          <span aria-hidden="true">✕</span>
          <span>
            <b translate={false}>{wholeOf(spilled)}</b> {whyNot(state, spilled)}
          </span>
        </p>
      )}
      {isLive && waits && scene && <DropButtons state={{ ...state }} layout={scene.layout} act={run.act} />}
    </div>
  );
}
