import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { StageSize } from '../../../platform/stage';
import type { GameTypes } from '../../../play/game';
import { type InPlay, useInput, usePlay } from '../../../play/hooks';
import { settings } from '../../../records/records';
import { Field } from '../../../ui/field';
import { steerByKeys, steerByPointer } from '../input/controls';
import { useLook } from '../looks/use-look';
import { bucketLaneAt, type FieldSize, type Layout } from '../rules/geometry';
import type { Landmark } from '../view/landmarks';
import type { StreetScene } from '../view/street-scene';
import { driftClouds, Scenery } from './scenery';

interface StreetProps<T extends GameTypes> extends InPlay<T> {
  /** The higher, the wilder the weather. */
  level: number;
  landmark?: Landmark;
  /** Drops wait for an answer, so nothing is steered. */
  waits: boolean;
  sceneFor(field: FieldSize, density: number): StreetScene<T['state'], T['event']>;
  /** Play starts or goes on, or its field has changed. `signal` ends with that. */
  onPlay(field: FieldSize, signal: AbortSignal): void;
  onEvent(event: T['event']): void;
  watch(state: T['state']): boolean;
  children(layout: Layout): ComponentChildren;
}

/** The field, on every screen of Rain, Storm and Build. In play, it steers the bucket. */
export function Street<T extends GameTypes>(props: StreetProps<T>): VNode {
  const { slot, run, level, landmark, waits, watch } = props;
  const { textScale } = settings();
  const stage = useRef<HTMLDivElement>(null);
  const clouds = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<StageSize | undefined>(undefined);
  const field = size && { width: size.width, height: size.height, textScale };
  const scene = useMemo(() => field && props.sceneFor(field, size.density), [size, textScale]);
  const play = usePlay(slot, run, {
    show(event) {
      scene?.show(event, run.state);
      props.onEvent(event);
    },
    watch,
  });
  const look = useLook(play.field.running);

  function listen(signal: AbortSignal): void {
    if (!field || !scene || !stage.current) return;
    props.onPlay(field, signal);
    if (waits) return;
    steerByKeys(run.act, signal);
    steerByPointer(run.act, stage.current, (x) => bucketLaneAt(scene.layout, x), signal);
  }
  useInput(play, listen, [scene, run, waits]);

  const steers = play.phase === 'playing' && !waits;
  return (
    <div ref={stage} class="rain-storm" role="group" aria-label="The storm" data-focus={steers || undefined}>
      <Scenery sky={look.sky} {...{ level, size, clouds, landmark }} />
      <Field
        {...play.field}
        onResize={setSize}
        onDraw={(frame) => {
          driftClouds(clouds, frame);
          scene?.draw(frame, run.state, play.field.running, look.bucket);
        }}
        peek={() => run.state}
      />
      {scene && props.children(scene.layout)}
    </div>
  );
}
