import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Field, type Frame } from '../../../ui/field';
import { layoutOf } from '../rules/geometry';
import { paintBackdrop } from '../view/backdrop';
import { stormOf } from '../view/brush';
import { paintClouds } from '../view/clouds';

/** A canvas painted only when its size or the storm changes. */
function Layer({ storm, paint }: { storm: number; paint(frame: Frame): void }): VNode {
  const painted = useRef('');
  function paintIfChanged(frame: Frame): void {
    if (painted.current !== String(storm)) paint(frame);
    painted.current = String(storm);
  }
  return <Field running={false} onResize={() => (painted.current = '')} onDraw={paintIfChanged} />;
}

/** Moves by whole pixels, a few times a second: a CSS animation would restyle the page in every frame. */
export function driftClouds(stage: HTMLElement | null, { time, width, calm }: Frame): void {
  const clouds = stage?.querySelector<HTMLElement>('.rain-clouds canvas');
  if (clouds && !calm)
    clouds.style.transform = `translateX(${Math.round((Math.cos(time / 14) - 1) * width * 0.09)}px)`;
}

/** The city and the clouds lie under the field on layers of their own, so they cost a frame nothing. */
export function Scenery({ level }: { level: number }): VNode {
  const storm = stormOf(level);
  return (
    <>
      <Layer storm={storm} paint={(frame) => paintBackdrop(frame.context, layoutOf(frame), storm)} />
      <div class="rain-clouds">
        <Layer
          storm={storm}
          paint={({ context, width, height }) => paintClouds(context, width, height, storm)}
        />
      </div>
    </>
  );
}
