import { releaseCanvas, sweepSprites } from './paint';

export interface StageSize {
  /** In CSS pixels, as is all drawing. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** Keeps a canvas sharp through resizing, rotation, zoom and a change of monitor. Returns the way to discard it. */
export function keepSharp(canvas: HTMLCanvasElement, onResize: (size: StageSize) => void): () => void {
  let fitted = '';
  let densityQuery: MediaQueryList | undefined;
  function fit(): void {
    const size = { width: canvas.clientWidth, height: canvas.clientHeight, density: devicePixelRatio };
    const key = JSON.stringify(size);
    if (key === fitted || !size.width || !size.height) return;
    fitted = key;
    densityQuery?.removeEventListener('change', fit);
    densityQuery = matchMedia(`(resolution: ${size.density}dppx)`);
    densityQuery.addEventListener('change', fit);
    canvas.width = Math.round(size.width * size.density);
    canvas.height = Math.round(size.height * size.density);
    canvas.getContext('2d')?.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
    onResize(size);
  }
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  // Safari before 16 knows no resolution query, but does report zoom as a resize.
  addEventListener('resize', fit);
  fit();
  return () => {
    observer.disconnect();
    removeEventListener('resize', fit);
    densityQuery?.removeEventListener('change', fit);
    releaseCanvas(canvas);
    sweepSprites({ all: true });
  };
}
