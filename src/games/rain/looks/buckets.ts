// Each is drawn on the bucket of view/bucket.ts: its rim is at y = -82, its foot at 0, and its eyes at (±17, -49).
import { NAVY, WHITE } from '../view/brush';
import type { BucketSkin } from '../view/bucket';
import { oval } from '../view/figure';

const GOLD = '#ffd54a';
const BLACK = '#1b1d2b';
const BLUSH = ['#ff7d9c99', oval(31, -32, 7, 4.5)] as const;

export const CAT: BucketSkin = {
  body: '#ffa23e',
  edge: '#ffd9a3',
  rim: '#ffd9a3',
  inside: '#8a4310',
  water: '#fff0d6',
  eye: '#d9ffb0',
  behind: {
    pair: [
      ['#ffa23e', 'M49-80q4-20-2-36-18 8-30 30z'],
      ['#ff9db5', 'M43-86q2-12-1-20-9 6-15 18z'],
    ],
    single: [
      ['#ffa23e', 'M36-10q34 4 27-24t9-26', 10],
      [WHITE, 'M66-57q2-2 6-3', 10],
    ],
  },
  front: {
    pair: [
      ['#c9650f', 'M46-62l-13 4 12 4zM44-50l-10 4 9 3zM13-73l-3 10-4-10z'],
      [WHITE, oval(20, -2, 12, 7)],
      [NAVY, 'M0-31q1 11 11 6', 3],
      ['#5c2c08', 'M23-30l27-5M23-25l26 3', 1.8],
    ],
    single: [['#f0587f', 'M-6-36H6L0-29z']],
  },
};

export const SHARK: BucketSkin = {
  body: '#7fa3bf',
  edge: '#d7ecfa',
  rim: '#d7ecfa',
  inside: '#24425e',
  water: '#1780d6',
  behind: {
    pair: [['#6389a8', 'M42-48q24 8 32 34-20-2-36-12z']],
    single: [['#6389a8', 'M-18-86q8-28 34-34-7 16 2 34z']],
  },
  front: {
    pair: [['#24425e', 'M37-60q3 5 0 11M42-62q3 5 0 11', 2]],
    single: [
      ['#7a1230', 'M-31-33q31 8 62 0Q28-6 0-6t-31-27z'],
      ['#ff7d9c', oval(0, -11, 12, 5)],
      [WHITE, 'M-31-33l7 11 4-8 6 11 5-10L-4-18 0-28l4 10 5-11 5 10 6-11 4 8 7-11q-31 6-62 0z'],
    ],
  },
  overFace: [['#24425e', 'M-29-65l20 6M29-65L9-59', 4]],
};

export const AXOLOTL: BucketSkin = {
  body: '#ffc2d9',
  edge: '#ffe6f0',
  rim: '#ffe6f0',
  inside: '#a8406d',
  water: '#7fe3e8',
  smile: '#8c2453',
  behind: {
    pair: [
      ['#ff5c9a', 'M44-68q6-28 27-33 2 23-27 33zM42-54q16-21 38-15-10 22-38 15zM40-42q22-8 35 7-19 12-35-7z'],
      ['#ffc2d9', 'M44-68l20-24M42-54l29-11M40-42l26 6', 3],
      ['#ffc2d9', 'M30-6l14 4', 10],
    ],
  },
  front: { pair: [BLUSH, ['#ff8fb8', oval(8, -68, 2.5) + oval(17, -70, 1.6)]] },
};

export const ROBOT: BucketSkin = {
  body: '#8f9bb3',
  edge: '#e3e9f5',
  rim: '#4ff0ff',
  inside: '#141a2e',
  water: '#27c99a',
  eye: '#4ff0ff',
  behind: {
    pair: [
      ['#c9d2e4', 'M52-60l6-40', 3],
      ['#ff4d6d', oval(58, -103, 6)],
      ['#5a6682', 'M42-66h13q4 0 4 4v22q0 4-4 4H40z'],
      [BLACK, oval(27, -1, 12, 9)],
      ['#c9d2e4', oval(27, 2, 4)],
    ],
  },
  front: {
    pair: [[BLACK, oval(31, -20, 2.2)]],
    single: [
      [BLACK, 'M-20-49h40', 31],
      [BLACK, 'M-15-19h30', 13],
      [GOLD, 'M-14-21v4M-7-22v6M0-23v8M7-22v6M14-21v4', 3],
    ],
  },
};

export const PANDA: BucketSkin = {
  body: '#f6f7fb',
  edge: WHITE,
  rim: '#c9d2e4',
  inside: '#3a3d52',
  water: '#9be08a',
  smile: BLACK,
  behind: {
    pair: [
      [WHITE, oval(37, -92, 17.5)],
      [BLACK, oval(37, -92, 16)],
    ],
    single: [
      ['#58b947', 'M52-4l12-64', 6],
      ['#8fe36b', 'M63-62q2-18 18-20-1 16-18 20zM59-40q10-12 22-7-8 11-22 7z'],
    ],
  },
  front: {
    pair: [[BLACK, 'M5-54c2-17 27-14 30 5S12-24 5-54z'], BLUSH, [BLACK, oval(24, -3, 13, 8)]],
    single: [[BLACK, oval(0, -33, 6, 4) + oval(50, -24, 12, 9)]],
  },
};

export const PIRATE: BucketSkin = {
  body: '#c58a4a',
  edge: '#6b3f17',
  rim: '#f0c48a',
  inside: '#3d2209',
  water: '#2fb9c9',
  smile: BLACK,
  behind: {
    single: [
      ['#e5304b', 'M44-70q18-12 30-2-14 10-30 2zM44-68q20 2 24 20-18-2-24-20z'],
      ['#f0c48a', 'M-44-60l-6-60', 3],
      [WHITE, 'M-51-122l-33 5 3 25 33-4z'],
      [BLACK, 'M-52-120l-30 4.5 2.5 22 30-4z'],
      [WHITE, oval(-66, -110, 5.5)],
      [WHITE, 'M-73-99l15-6M-74-103l17 2', 2],
      [BLACK, oval(-68, -110, 1.4) + oval(-64, -111, 1.4)],
    ],
  },
  front: {
    pair: [['#6b3f1766', 'M11-62L9-2M33-62L27-3', 1.5]],
    single: [
      ['#4a4f63', 'M-38-12q38 9 76 0', 6],
      ['#e5304b', 'M-48-77q48 11 96 0l-2 12q-46 8-92 0z'],
      [WHITE, oval(-30, -68, 2) + oval(-10, -66, 2) + oval(10, -66, 2) + oval(30, -68, 2)],
      [GOLD, oval(-48, -36, 7), 3],
    ],
  },
  overFace: [
    [BLACK, oval(17, -48, 13)],
    [BLACK, 'M-4-63l48 22', 3],
  ],
};

export const UNICORN: BucketSkin = {
  body: '#fdf4ff',
  edge: WHITE,
  rim: '#d9b3ff',
  inside: '#6b3fa8',
  water: '#c9a0ff',
  eye: '#e2f6ff',
  smile: '#8c2453',
  behind: {
    pair: [
      ['#fdf4ff', 'M46-82q8-16 2-28-16 6-18 24z'],
      ['#ff9db5', 'M43-88q4-8 2-14-7 5-9 14z'],
    ],
    single: [
      ['#4fc8ff', 'M46-76q34 14 22 42t6 22', 8],
      [GOLD, 'M44-72q26 14 16 38t5 24', 8],
      ['#ff6fb1', 'M42-68q18 14 10 34t3 26', 8],
    ],
  },
  front: {
    pair: [BLUSH, [NAVY, 'M26-56l6-5M28-51l7-2', 2]],
    single: [
      ['#ff6fb1', 'M-2-76q-16-6-32 12 20 2 32-12z'],
      ['#4fc8ff', 'M0-76q18-5 28 11-18 2-28-11z'],
      [GOLD, 'M-9-69L0-116l9 47q-9 5-18 0z'],
      ['#d98e1f', 'M-7-76l13-6M-5-88l9-5M-3-99l5-3', 2],
    ],
  },
};

export const CAULDRON: BucketSkin = {
  body: '#3b2d5c',
  edge: '#a58be0',
  rim: '#a58be0',
  inside: '#5cd63c',
  water: '#3fae2a',
  eye: '#f4ff7a',
  behind: {
    pair: [
      ['#a58be0', oval(52, -56, 10), 4],
      ['#ff7a1f', 'M10 6q44 4 46-26-6 5-9 4 3-10-2-18-8 18-35 40z'],
      [GOLD, 'M20 5q26 0 28-14-10 6-28 14z'],
    ],
    single: [
      ['#9dff6b', oval(-22, -92, 9) + oval(16, -91, 7) + oval(30, -106, 4) + oval(-8, -110, 5)],
      [WHITE, oval(-25, -95, 2.2) + oval(14, -94, 1.8)],
    ],
  },
  front: {
    single: [
      ['#9dff6b', 'M-36-76v10M-29-75v4M34-76v15M26-75v5', 6],
      ['#f4ff7a', 'M-22-30l8 5 6-5 8 6 8-6 6 5 8-5q-4 17-14 17l-3-5-5 7-5-7-3 5q-10 0-14-17z'],
    ],
  },
};

export const CENTURION: BucketSkin = {
  body: '#d9a441',
  edge: '#ffe9a0',
  rim: '#ffe9a0',
  inside: '#5c3a0c',
  water: '#b5542a',
  behind: {
    pair: [
      ['#b3152f', 'M40-66q20 30 22 68H30z'],
      ['#e5304b', 'M0-116q30 0 46 24L30-80H0z'],
      ['#9c0f27', 'M4-90l2-23M14-88l7-21M24-86l11-15', 2],
    ],
  },
  front: {
    pair: [
      [BLACK, 'M0-36l4-3v-20q18-9 33 4-2 19-24 22L11-2H0z'],
      ['#ffe9a0', 'M4-62q18-9 35 4M15-30L13-3', 2.5],
      ['#ffe9a0', oval(29, -20, 3)],
    ],
  },
};

export const DRAGON: BucketSkin = {
  body: '#3fbf6b',
  edge: '#b8f5c2',
  rim: '#b8f5c2',
  inside: '#12482a',
  water: '#ff7a1f',
  eye: '#ffe95c',
  behind: {
    pair: [
      ['#8e44d6', 'M40-40l22-42q20 16 22 46-8-8-14 4-7-8-13 5-7-8-17-1z'],
      ['#3fbf6b', 'M42-44l20-38q20 16 22 46M62-82l8 48', 3],
      ['#fff0c2', 'M24-86q16-10 14-32 16 16 7 36z'],
    ],
    single: [['#8e44d6', 'M-18-88l6-12 5 10 7-17 7 17 5-10 6 12z']],
  },
  front: {
    pair: [
      ['#8fe8a3', 'M0-36q28-2 28 13T0-8z'],
      ['#12482a', oval(9, -29, 2.6, 2)],
      [WHITE, 'M10-18l4 10 5-12z'],
      ['#12482a', 'M0-17q14 0 22-6', 3],
    ],
  },
  overFace: [['#12482a', 'M-30-65l21 6M30-65L9-59', 4]],
};

export const ZEUS_CUP: BucketSkin = {
  body: '#ffcb2e',
  edge: '#fff3b8',
  rim: WHITE,
  inside: '#8a5a00',
  water: '#5fd0ff',
  smile: NAVY,
  behind: {
    pair: [
      [WHITE, 'M42-50q10-34 42-42 0 14-10 20 6 0 8-2-2 14-14 18 4 2 7 1-8 18-35 18z'],
      ['#b9c8ee', 'M48-50l22-22M50-44l16-10', 2],
      ['#e0a210', 'M0-4h40l6 12H0z'],
    ],
    single: [
      ['#fff06b', 'M4-124l-17 24h11l-5 16 21-24H3l9-16z'],
      [WHITE, 'M4-124l-17 24h11l-5 16 21-24H3l9-16z', 1.5],
    ],
  },
  front: {
    pair: [
      ['#2e9e52', 'M47-74q-4 10-14 6 4-9 14-6zM35-72q-4 10-14 6 4-9 14-6zM23-71q-4 10-14 6 4-9 14-6z'],
      ['#fffbe0', 'M29-30l2 6 6 2-6 2-2 6-2-6-6-2 6-2z'],
    ],
    single: [['#e5304b', 'M0-75l7 7-7 7-7-7z']],
  },
};
