import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { releaseCanvas } from '../../../platform/paint';
import { layoutOf } from '../rules/geometry';
import { drawBucket, restingPose } from '../view/bucket';
import { Landscape } from '../view/landscape';
import type { Look } from './choices';

const SIZE = { width: 176, height: 132 };
/** A sky is painted for a small field, and then shrunk. */
const SKY_FIELD = { width: 560, height: 420, textScale: 1 };

/** A still picture of a bucket, a sky or both. Decoration: its name stands beside it. */
export function Portrait({ bucket, sky, mood = 0 }: Partial<Look> & { mood?: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.max(1.5, devicePixelRatio);
  const [width, height] = [Math.round(SIZE.width * density), Math.round(SIZE.height * density)];
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(width / SKY_FIELD.width, height / SKY_FIELD.height);
    sky?.paint(new Landscape(context, layoutOf(SKY_FIELD)), 0);
    context.setTransform(density, 0, 0, density, 0, 0);
    const pose = { ...restingPose(SIZE.width / 2, 2), mood };
    if (bucket) drawBucket({ ...SIZE, context, density, calm: true }, pose, 122, 96, 83, bucket);
  }, [bucket, sky, mood, density]);
  useLayoutEffect(() => releaseCanvas.bind(null, canvas.current), []);
  return <canvas ref={canvas} class="rain-portrait" width={width} height={height} aria-hidden="true" />;
}
