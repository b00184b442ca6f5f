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

/** The city and the clouds lie under the field on layers of their own, so they cost a frame nothing. */
export function Scenery({ level, isRaining }: { level: number; isRaining: boolean }): VNode {
  const storm = stormOf(level);
  return (
    <>
      <Layer storm={storm} paint={(frame) => paintBackdrop(frame.context, layoutOf(frame), storm)} />
      <div class={isRaining ? 'rain-clouds drifting' : 'rain-clouds'}>
        <Layer
          storm={storm}
          paint={({ context, width, height }) => paintClouds(context, width, height, storm)}
        />
      </div>
    </>
  );
}
