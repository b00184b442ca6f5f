/** The page's typeface, for canvas text. Keep it the same as `--font` in ui/base.css. */
export const FONT = "ui-rounded, Roboto, 'Segoe UI', Arial, sans-serif";

export type Context = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export interface Sprite {
  readonly image: HTMLCanvasElement;
  width: number;
  height: number;
}

/** Safari caps the memory of all canvases, and counts a discarded one until it is collected. */
export function releaseCanvas(canvas: HTMLCanvasElement | null): void {
  if (canvas) canvas.width = 0;
}

/** Paints once, in CSS pixels, what is then copied to the field in every frame. If released, it is painted again. */
export function paintSprite(
  width: number,
  height: number,
  density: number,
  paint: (context: Context) => void,
): Sprite {
  const image = document.createElement('canvas');
  function painted(): HTMLCanvasElement {
    image.width = Math.max(1, Math.ceil(width * density));
    image.height = Math.max(1, Math.ceil(height * density));
    const context = image.getContext('2d');
    context?.scale(density, density);
    if (context) paint(context);
    return image;
  }
  painted();
  return {
    get image() {
      return image.width > 0 ? image : painted();
    },
    width: image.width / density,
    height: image.height / density,
  };
}

const NEW_SPRITES_TO_A_SWEEP = 24;
/** Each sprite's canvas, and whether it has been drawn since the last sweep. */
const drawn = new Map<HTMLCanvasElement, boolean>();
let newSprites = 0;

/** Releases the sprites that are no longer being drawn or, once a field has gone, `all`. */
export function sweepSprites({ all = false } = {}): void {
  for (const [image, isInUse] of drawn) {
    if (isInUse && !all) drawn.set(image, false);
    else if (drawn.delete(image)) releaseCanvas(image);
  }
}

export function drawSprite(context: Context, sprite: Sprite, x: number, y: number): void {
  const { image } = sprite;
  if (!drawn.has(image) && ++newSprites % NEW_SPRITES_TO_A_SWEEP === 0) sweepSprites();
  drawn.set(image, true);
  context.drawImage(image, x, y, sprite.width, sprite.height);
}

/** Draws on whole device pixels, which keeps a sprite crisp and makes the copy cheap. */
export function copySprite(context: Context, sprite: Sprite, x: number, y: number, density: number): void {
  drawSprite(context, sprite, Math.round(x * density) / density, Math.round(y * density) / density);
}

/** Draws it about its middle, scaled across and down. */
export function drawAbout(
  context: Context,
  sprite: Sprite,
  x: number,
  y: number,
  wide = 1,
  tall = wide,
): void {
  const [width, height] = [sprite.width * wide, sprite.height * tall];
  drawSprite(context, { image: sprite.image, width, height }, x - width / 2, y - height / 2);
}

const paths = new Map<string, Path2D>();

/** An SVG outline as a path. Paths are kept, so pass only constants. */
export function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Begins a rounded rectangle's path: Safari 15 has no `roundRect`. */
export function traceRoundedBox(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  context.beginPath();
  context.moveTo(x + corner, y);
  context.arcTo(x + width, y, x + width, y + height, corner);
  context.arcTo(x + width, y + height, x, y + height, corner);
  context.arcTo(x, y + height, x, y, corner);
  context.arcTo(x, y, x + width, y, corner);
  context.closePath();
}
