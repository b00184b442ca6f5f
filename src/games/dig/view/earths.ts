// What each earth looks like. All are drawn in one cell's square, and tell nothing of what is beneath.
import type { Context } from '../../../platform/paint';
import type { Stratum } from '../rules/floors';
import { ink } from './pen';
import { COLORS } from './shapes';

/** A whole number from 0 to `most`. A tile gets the same ones every time. */
export type Grain = (most: number) => number;

export interface Earth {
  name: string;
  /** The colors of the page around it, where they are not Dig's own. */
  theme?: Record<string, string>;
  /** Of a dug cell. */
  dark: string;
  soils: string[];
  /** Stands for it on the page, where its first soil would not. */
  swatch?: string;
  /** Its lightest color, with six digits. */
  glint: string;
  /** Outlines of what lies in it here and there. */
  relics: string[];
  relicColor: string;
  paint(context: Context, grain: Grain, soil: string): void;
}

const BLOCK = 'M2 1h20l1 1v20l-1 1H2l-1-1V2z';
const TOP_EDGE = 'M2 1h20l1 1v.8H1V2z';
const UNDERSIDE = 'M1 20.5h22V22l-1 1H2l-1-1z';
const BONE = 'M8 15l8-6M6.5 14.5l2 2.5M15.5 7l2 2.5';
const WORM = 'M6 14q2-5 4 0t4 0 4-2';
const FISH = 'M6 12h9m-7-2v4m3-5v6m4-6l4 3-4 3z';

function speckle(context: Context, grain: Grain, count: number, color: string): void {
  context.fillStyle = color;
  for (let speck = 0; speck < count; speck++) context.fillRect(3 + grain(16), 4 + grain(14), 1 + grain(1), 1);
}

/** For outlines that differ from tile to tile, which `ink` would keep for ever. */
function polygon(context: Context, color: string, ...corners: [x: number, y: number][]): void {
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.fillStyle = color;
  context.fill();
}

/** The earth of every mode but Descent. */
export const TERMINAL: Earth = {
  name: 'Terminal',
  dark: COLORS.black,
  soils: ['#11502a', '#0f4824', '#13572c'],
  glint: COLORS.green,
  relics: [BONE, WORM, FISH],
  relicColor: '#4dff8830',
  paint(context, grain, soil) {
    ink(context, BLOCK, soil);
    ink(context, TOP_EDGE, '#4dff8838');
    ink(context, UNDERSIDE, '#0005');
    speckle(context, grain, 6, '#0004');
    speckle(context, grain, 3, '#4dff8840');
  },
};

export const EARTHS: Record<Stratum['earth'], Earth> = {
  topsoil: {
    name: 'Topsoil',
    theme: { '--glow': '#33200f', '--panel': '#1c1108', '--line': '#a87a48' },
    dark: '#0d0703',
    soils: ['#6b4423', '#613d1f', '#744b28'],
    glint: '#e8b97f',
    relics: [WORM, 'M12 7v4l-3 3v3m3-6l3 2 1 4m-7-3l-3 1', 'M7 13a5 4 0 0110 0zm4 0v5h2v-5', WORM],
    relicColor: '#f0b9a0aa',
    paint(context, grain, soil) {
      ink(context, 'M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5z', soil);
      ink(context, 'M1 18q1 3 5 3h12q4 0 5-3 0 5-5 5H6q-5 0-5-5z', '#0005');
      speckle(context, grain, 7, '#0004');
      speckle(context, grain, 4, '#e8b97f55');
      if (grain(2) === 0)
        ink(context, 'M6 1h12q5 0 5 5l-3-2-2 3-3-3-3 2-3-2-2 3-3-3-3 2q0-5 5-5z', '#4c8a35');
    },
  },
  fossils: {
    name: 'Fossil Beds',
    theme: { '--glow': '#43300f', '--panel': '#211808', '--line': '#c39c55' },
    dark: '#100b03',
    soils: ['#ad8d55', '#a17d48', '#b39762', '#a8764a'],
    glint: '#ffe2a3',
    relics: [
      BONE,
      FISH,
      'M12 18V7m0 11l-5-8m5 8l5-8',
      'M12 5c6 0 5 10 0 14-5-4-6-14 0-14zM8 10h8m-7.5 3h7M12 10v8',
      'M12 18l-6-7a7 6 0 0112 0zm0 0L9.5 8M12 18l2.5-10',
      'M5 12h14M8 9q-1 3 0 6m4-7q-1 4 0 8m4-7q-1 3 0 6',
    ],
    relicColor: '#fff8e8dd',
    paint(context, grain, soil) {
      const [left, right] = [13 + grain(6), 13 + grain(6)];
      polygon(context, soil, [1, 2 + grain(3)], [4, 1], [20, 1], [23, 2 + grain(3)], [23, 23], [1, 23]);
      polygon(
        context,
        '#6b351555',
        [1, left],
        [9, left - 2],
        [16, right + 1],
        [23, right],
        [23, 23],
        [1, 23],
      );
      polygon(context, '#fff3d633', [4, 1], [20, 1], [17, 3 + grain(3)], [6, 3 + grain(2)]);
      speckle(context, grain, 8, '#4a250a55');
      speckle(context, grain, 5, '#fff3d677');
    },
  },
  ice: {
    name: 'Deep Ice',
    theme: { '--glow': '#0f3252', '--panel': '#071a2c', '--line': '#62a9d8' },
    dark: '#020a14',
    soils: ['#3679ab', '#2f70a3', '#3d83b4'],
    glint: '#bfeaff',
    relics: [
      'M12 6v12M7 9l10 6m0-6L7 15',
      FISH,
      'M9 13a2 2 0 10.1 0M15 8a1.3 1.3 0 10.1 0',
      'M6 6l4 4-1 4 5 4M10 10l5-1',
    ],
    relicColor: '#e6f8ffbb',
    paint(context, grain, soil) {
      ink(context, BLOCK, soil);
      ink(context, 'M1 1h22l-2.5 2.5h-17v17L1 23z', '#dff5ff66');
      ink(context, 'M23 23H1l2.5-2.5h17v-17L23 1z', '#06264a77');
      const [x, width] = [9 + grain(7), 1 + grain(3)];
      polygon(context, '#ffffff2b', [x, 3.5], [x + width, 3.5], [3.5, x + width], [3.5, x]);
      if (grain(2) === 0) ink(context, 'M4 3h9l-1.5 4L10 4 8 9 6.5 4 5 6z', '#e6f8ffaa');
    },
  },
  crystal: {
    name: 'Crystal Caves',
    theme: { '--glow': '#2d1859', '--panel': '#170c30', '--line': '#a07fe0' },
    dark: '#090414',
    soils: ['#5d3aa8', '#7a35a0', '#4a41ab'],
    glint: '#e3c8ff',
    relics: ['M8 5v6M5 8h6', 'M16 13v6m-3-3h6', 'M15 5v4m-2-2h4M8 14v4m-2-2h4'],
    relicColor: '#ffffffcc',
    paint(context, grain, soil) {
      ink(context, 'M6 1h12l5 5v12l-5 5H6l-5-5V6z', soil);
      const tip: [number, number] = [7 + grain(10), 7 + grain(10)];
      polygon(context, '#ffffff38', tip, [1, 6], [6, 1], [18, 1]);
      polygon(context, '#ff9df022', tip, [18, 1], [23, 6], [23, 18]);
      polygon(context, '#00000050', tip, [23, 18], [18, 23], [6, 23]);
      polygon(context, '#00000022', tip, [6, 23], [1, 18], [1, 12]);
    },
  },
  ruins: {
    name: 'Lost City',
    theme: { '--glow': '#15362f', '--panel': '#0a1d19', '--line': '#bfa650' },
    dark: '#040d0c',
    soils: ['#4b776e', '#447066', '#557f72'],
    glint: '#ffe08a',
    relics: [
      'M7 17h3v-2a4.5 4.5 0 114 0v2h3',
      'M6 7h12M7 17h10M9 7v10m3-10v10m3-10v10',
      'M12 6l6 11H6z',
      'M9 6h6l-1 3q5 3 0 9h-4q-5-6 0-9z',
      'M5 12q7-7 14 0-7 7-14 0zm7-1v2',
    ],
    relicColor: '#d9f2dfaa',
    paint(context, grain, soil) {
      ink(context, BLOCK, soil);
      ink(context, TOP_EDGE, '#ffffff38');
      const bricks = grain(1) ? 'M12 1v7M6 8v8m12-8v8m-6 0v7' : 'M7 1v7m10-7v7m-5 0v8m-5 0v7m10-7v7';
      for (const joints of ['M1 8h22M1 16h22', bricks]) ink(context, joints, '#0a1f1b66', 0.8);
      speckle(context, grain, 5, '#9fd66b55');
    },
  },
  magma: {
    name: 'Magma',
    theme: { '--glow': '#521707', '--panel': '#260b05', '--line': '#e06a25' },
    dark: '#0e0302',
    soils: ['#3a2a2e', '#33252a', '#43302f'],
    swatch: '#e8560f',
    glint: '#ffb066',
    relics: [
      'M5 5l5 5-1 4 6 5M10 10l7-2',
      'M19 5l-6 5 1 4-7 4',
      'M4 13l5-2 4 3 7-3m-7 3v5',
      'M12 4l-2 6 4 3-2 7',
    ],
    relicColor: '#ff9a2e',
    paint(context, grain, soil) {
      ink(context, 'M.5.5h23v23H.5z', '#e8560f');
      ink(context, UNDERSIDE, '#ff9a2e');
      const chip = (): number => 2 + grain(4);
      const corners: [number, number][] = [
        [1 + chip(), 1.5],
        [23 - chip(), 1.5],
        [22.5, 1 + chip()],
        [22.5, 22 - chip()],
        [23 - chip(), 21.5],
        [1 + chip(), 21.5],
        [1.5, 22 - chip()],
        [1.5, 1 + chip()],
      ];
      polygon(context, soil, ...corners);
      polygon(context, '#ffffff14', ...corners.slice(0, 3), [8 + grain(8), 8 + grain(6)]);
      speckle(context, grain, 3, '#ff9a2e99');
    },
  },
  core: {
    name: 'The Core',
    theme: { '--glow': '#2a2e3a', '--panel': '#14161d', '--line': '#c9b258' },
    dark: '#06070b',
    soils: ['#59606f', '#505767', '#636a78'],
    glint: '#ffe98f',
    relics: ['M6 8h5l3 4h4M6 16h6', 'M8 18v-6l4-3V6m4 4v8', 'M13 6l-4 7h6l-4 6', 'M7 9h10M7 12h10M7 15h10'],
    relicColor: '#aef3ff99',
    paint(context, grain, soil) {
      ink(context, BLOCK, soil);
      ink(context, TOP_EDGE, '#ffffff55');
      ink(context, UNDERSIDE, '#0006');
      ink(context, 'M4 5h.1M20 5h.1M4 18h.1M20 18h.1', '#d5dbe8', 1.6);
      if (grain(3) === 0)
        ink(context, 'M2 23l2-2.5h3L5 23zm6 0l2-2.5h3L11 23zm6 0l2-2.5h3L17 23z', '#e8bd2c');
    },
  },
};
