import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Context, paintSprite, releaseCanvas } from '../../../platform/paint';
import type { StageSize } from '../../../platform/stage';
import type { Frame } from '../../../ui/field';
import { layoutOf } from '../rules/geometry';
import { paintLandmark } from '../view/backdrop';
import { stormOf } from '../view/brush';
import { paintClouds } from '../view/clouds';
import type { Landmark } from '../view/landmarks';
import { Landscape, type Sky } from '../view/landscape';

type CanvasRef = RefObject<HTMLCanvasElement | null>;

/** Hands over a finished bitmap: with no GPU, Chromium copies every 2D canvas in every frame, changed or not. */
function showStill(
  canvas: HTMLCanvasElement | null,
  density: number,
  paint: (context: Context, width: number, height: number) => void,
): void {
  if (!canvas) return;
  const { clientWidth: width, clientHeight: height } = canvas;
  const { image } = paintSprite(width, height, density, (context) => paint(context, width, height));
  createImageBitmap(image)
    .then((bitmap) =>
      canvas.isConnected
        ? canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap)
        : bitmap.close(),
    )
    // Short of memory, the game plays on under a plain sky.
    .catch(() => undefined)
    .finally(() => releaseCanvas(image));
}

/** Moves by whole pixels, a few times a second: a CSS animation would restyle the page in every frame. */
export function driftClouds({ current: clouds }: CanvasRef, { time, width, calm }: Frame): void {
  const transform = `translateX(${Math.round((Math.cos(time / 14) - 1) * width * 0.09)}px)`;
  if (clouds && !calm && clouds.style.transform !== transform) clouds.style.transform = transform;
}

interface SceneryProps {
  level: number;
  size: StageSize | undefined;
  clouds: CanvasRef;
  sky: Sky;
  landmark?: Landmark;
}

/** The city and the clouds lie under the field on layers of their own, so they cost a frame nothing. */
export function Scenery({ level, size, clouds, sky, landmark }: SceneryProps): VNode {
  const city = useRef<HTMLCanvasElement>(null);
  const storm = stormOf(level);
  useLayoutEffect(() => {
    if (!size) return;
    showStill(city.current, size.density, (context) => {
      const land = new Landscape(context, layoutOf({ ...size, textScale: 1 }));
      sky.paint(land, storm, landmark);
      if (landmark) paintLandmark(land, landmark);
    });
    showStill(clouds.current, size.density, (context, width, height) =>
      paintClouds(context, width, height, storm, sky.clouds),
    );
  }, [size, storm, sky, landmark]);
  useLayoutEffect(() => {
    const layers = [city.current, clouds.current];
    return () =>
      layers.forEach((layer) => layer?.getContext('bitmaprenderer')?.transferFromImageBitmap(null));
  }, []);
  return (
    <div class="rain-scenery" aria-hidden="true">
      <canvas ref={city} class="field" />
      <canvas ref={clouds} class="field rain-clouds" />
    </div>
  );
}
