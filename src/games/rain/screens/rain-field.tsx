import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { speak } from '../../../platform/speech';
import type { GameTypes } from '../../../play/game';
import { useInput, usePlay } from '../../../play/hooks';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { announce } from '../../../ui/announce';
import { Field } from '../../../ui/field';
import { AnswerButtons } from '../input/answer-buttons';
import { chooseByKeys, steerByKeys, steerByPointer } from '../input/controls';
import { useLook } from '../looks/use-look';
import { bucketLaneAt, layoutOf } from '../rules/geometry';
import { type Action, isAnnouncing, type Level, waitingWord } from '../rules/level';
import type { RainEvent, Sight } from '../rules/rules';
import { dropsWait } from '../rules/tuning';
import type { Landmark } from '../view/landmarks';
import { Scene } from '../view/scene';
import { type Prompt, promptText } from '../words';
import { driftClouds, Scenery } from './scenery';
import { SpillNote } from './spill-note';
import { useFieldSize } from './use-field-size';

/** A game that is played in levels of drops. */
export type LevelGame = GameTypes & { action: Action; event: RainEvent };

export interface FieldProps<T extends LevelGame> {
  slot: Slot<T>;
  run: Run<T>;
  sightOf(state: T['state']): Sight;
  prompt: Prompt;
  readsWords: boolean;
  landmark?: Landmark;
}

/** The field, on every screen of a game. In a level, it takes the input and shows what happens. */
export function RainField<T extends LevelGame>(props: FieldProps<T>): VNode {
  const { slot, run, sightOf, prompt, readsWords, landmark } = props;
  const sight = sightOf(run.state);
  const level = sight.isInPlay ? sight.play : undefined;
  const waits = level && dropsWait(level.pace);
  const stage = useRef<HTMLDivElement>(null);
  const clouds = useRef<HTMLCanvasElement>(null);
  const { size, field, setSize } = useFieldSize();
  const scene = useMemo(() => field && size && new Scene(layoutOf(field), size.density), [field]);

  function readAloud(from: Level): void {
    const text = [isAnnouncing(from) && promptText(prompt), waitingWord(from)].filter(Boolean).join('. ');
    if (text && readsWords && dropsWait(from.pace)) speak(text);
  }

  const play = usePlay(slot, run, {
    show(event) {
      scene?.show(event);
      if (event.type === 'landed') readAloud(event.play);
    },
    watch: (state) => sightOf(state).play?.holdTicks === 0,
  });
  const live = play.phase === 'playing' ? level : undefined;
  const look = useLook(play.field.running);
  const word = live && waitingWord(live);

  useInput(
    play,
    (signal) => {
      if (!field || !stage.current) return;
      run.act({ type: 'resize', field });
      if (waits) return chooseByKeys(run.act, signal);
      steerByKeys(run.act, signal);
      steerByPointer(run.act, stage.current, (x) => bucketLaneAt(layoutOf(field), x), signal);
    },
    [field, run, waits],
  );
  useLayoutEffect(() => {
    if (!live) return;
    announce(`${isAnnouncing(live) ? `${promptText(prompt)}. ` : ''}${word ? `Next word: ${word}.` : ''}`);
    readAloud(live);
  }, [live]);

  // A note lasts while the rain holds or, where drops wait, until the next answer.
  const caught = live?.caught.at(-1) && (live.holdTicks > 0 || word) && live.drops[live.caught.length - 1];
  return (
    <div
      ref={stage}
      class="rain-storm"
      role="group"
      aria-label="The storm"
      data-focus={(level && !waits) || undefined}
    >
      <Scenery level={sight.level} sky={look.sky} {...{ size, clouds, landmark }} />
      <Field
        {...play.field}
        onResize={setSize}
        onDraw={(frame) => {
          driftClouds(clouds, frame);
          scene?.draw(frame, sightOf(run.state), play.field.running, look.bucket);
        }}
        peek={() => run.state}
      />
      {live && isAnnouncing(live) && (
        <p key={prompt.meaning} class="rain-meaning">
          Now catch the {prompt.kind} meaning <strong>“{prompt.meaning}”</strong>
        </p>
      )}
      {live && caught && !caught.isRight && <SpillNote drop={caught} play={live} />}
      {waits && <AnswerButtons word={word} act={run.act} />}
    </div>
  );
}
