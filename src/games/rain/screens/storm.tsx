import type { ComponentType, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { speak } from '../../../platform/speech';
import { useInput, usePlay } from '../../../play/hooks';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { announce } from '../../../ui/announce';
import { Field } from '../../../ui/field';
import type { Rain } from '../game';
import { useLook } from '../looks/use-look';
import { type FieldSize, layoutOf } from '../rules/geometry';
import { isWon, type Level } from '../rules/level';
import { Scene } from '../view/scene';
import { wayOf } from '../ways';
import { driftClouds, Scenery } from './scenery';
import { useFieldSize } from './use-field-size';

interface StormProps {
  slot: Slot<Rain>;
  run: Run<Rain>;
  readsWords: boolean;
  SpillNote?: ComponentType<{ word: string; play: Level }>;
  /** Is told the field's size, which a level starts from. */
  measured: RefObject<FieldSize | undefined>;
}

/** The field, on every screen of a game. In a level, it takes the input and shows what happens. */
export function Storm({ slot, run, readsWords, measured, SpillNote }: StormProps): VNode {
  const { state } = run;
  const level = state.stage.name === 'playing' ? state.stage.play : undefined;
  const way = wayOf(state.pace);
  const stage = useRef<HTMLDivElement>(null);
  const clouds = useRef<HTMLCanvasElement>(null);
  const { size, field, setSize } = useFieldSize();
  const [spilled, setSpilled] = useState<string | undefined>(undefined);
  const scene = useMemo(
    () => field && size && new Scene(layoutOf(field), size.density, way.motion),
    [field, way],
  );
  measured.current = field;

  function readAloud(from: Level): void {
    const next = way.waitingWord?.(from);
    if (next && readsWords) speak(next);
  }

  const play = usePlay(slot, run, {
    show(event) {
      if (event.type === 'ended' && isWon(event.play)) scene?.celebrate();
      if (event.type !== 'landed') return;
      scene?.land(event.play, event, event.change);
      setSpilled(event.isCaught && !event.drop.isRight ? event.drop.word : undefined);
      readAloud(event.play);
    },
    watch: () => level?.holdTicks === 0,
  });
  const isLive = play.phase === 'playing';
  const look = useLook(play.field.running);
  const word = level && isLive ? way.waitingWord?.(level) : undefined;

  useInput(
    play,
    (signal) => {
      if (!field || !stage.current) return;
      run.act({ type: 'resize', field });
      way.listen(run.act, stage.current, field, signal);
    },
    [field, run],
  );
  useLayoutEffect(() => {
    setSpilled(undefined);
    if (!level || !isLive) return;
    announce(word ? `Next word: ${word}.` : '');
    readAloud(level);
  }, [level, isLive]);

  // A note lasts while the rain holds or, where drops wait, until the next answer.
  const showsNote = level && isLive && spilled && (level.holdTicks > 0 || word);
  return (
    <div
      ref={stage}
      class="rain-storm"
      role="group"
      aria-label="The storm"
      data-focus={(level && !way.Controls) || undefined}
    >
      <Scenery level={state.level} size={size} clouds={clouds} sky={look.sky} />
      <Field
        {...play.field}
        onResize={setSize}
        onDraw={(frame) => {
          driftClouds(clouds, frame);
          scene?.draw(frame, run.state, play.field.running, look.bucket);
        }}
        peek={() => run.state}
      />
      {showsNote && SpillNote && <SpillNote word={spilled} play={level} />}
      {level && way.Controls && <way.Controls word={word} act={run.act} />}
    </div>
  );
}
