import type { Context } from '../../../platform/paint';
import type { Layout } from '../rules/geometry';
import type { CloudBank } from './clouds';
import { fadeDown, fillOval, paintGlow, scatter } from './brush';
import { type Figure, paintFigure } from './figure';
import type { Landmark } from './landmarks';

/** All that lies behind the drops. It is painted once, so it can be as rich as it likes. */
export interface Sky {
  paint(land: Landscape, storm: number, district?: Landmark): void;
  clouds: readonly CloudBank[];
}

/** What the skies are painted with. `across` and `down` are shares of the field's width, and of the way to the street. */
export class Landscape {
  constructor(
    readonly context: Context,
    readonly layout: Layout,
  ) {}

  wash(...colors: string[]): void {
    const { width, height, street } = this.layout;
    this.context.fillStyle = fadeDown(this.context, 0, street, ...colors);
    this.context.fillRect(0, 0, width, height);
  }

  glow(across: number, down: number, radius: number, color: string, strength: number): void {
    const { width, street, scale } = this.layout;
    paintGlow(this.context, across * width, down * street, radius * scale, color, strength);
  }

  place(figure: Figure, across: number, down: number, size = 1, turn = 0): void {
    const { width, street, scale } = this.layout;
    paintFigure(this.context, figure, across * width, down * street, size * scale, turn);
  }

  /** One figure in about every `spacing` pixels, each a little different in size. */
  row(figure: Figure, down: number, spacing: number, size = 1): void {
    const count = Math.ceil(this.layout.width / this.layout.scale / spacing);
    for (let index = 0; index < count; index++) {
      const varied = size * (0.6 + 0.6 * scatter(index + spacing));
      this.place(figure, (index + scatter(index + down)) / count, down, index % 2 ? varied : -varied);
    }
  }

  /** Stars, embers or sprinkles. */
  specks(count: number, reach: number, size: number, ...colors: string[]): void {
    const { width, street, scale } = this.layout;
    for (let index = 0; index < count; index++) {
      this.context.fillStyle = colors[index % colors.length] ?? '';
      const radius = size * scale * (0.35 + scatter(index + 0.7) ** 3);
      fillOval(this.context, scatter(index + size) * width, scatter(index + 0.4) * street * reach, radius);
    }
  }

  /** Fills down from a line, whose height is given for each of its steps. */
  private land(down: number, step: number, riseAt: (index: number) => number, colors: string[]): void {
    const { context } = this;
    const { width, height, street, scale } = this.layout;
    context.beginPath();
    for (let index = 0; (index - 1) * step * scale < width; index++) {
      context.lineTo(index * step * scale, street * (down - riseAt(index)));
    }
    context.lineTo(width, height);
    context.lineTo(0, height);
    context.fillStyle = fadeDown(context, street * (down - 0.2), street, ...colors);
    context.fill();
  }

  peaks(down: number, rise: number, top: string, foot: string): void {
    const riseAt = (index: number): number =>
      rise * (0.55 * Math.abs((index % 4) / 2 - 1) + 0.45 * scatter(index + down));
    this.land(down, 34, riseAt, [top, foot]);
  }

  hills(down: number, rise: number, top: string, foot: string): void {
    const riseAt = (index: number): number =>
      rise * (Math.sin(index / 13 + down * 40) + 0.4 * Math.sin(index / 5.5 + down * 9));
    this.land(down, 4, riseAt, [top, foot]);
  }

  /** What the bucket stands on. */
  ground(edge: string, top: string, bottom: string): void {
    const { context } = this;
    const { width, height, street, scale } = this.layout;
    const kerb = street - 8 * scale;
    context.fillStyle = fadeDown(context, kerb, height, top, bottom);
    context.fillRect(0, kerb, width, height - kerb);
    context.fillStyle = edge;
    context.fillRect(0, kerb, width, 1.5 * scale);
  }
}
