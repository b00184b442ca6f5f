// Each stays darker than a drop, so that the words are the brightest things in the field.
import { temple } from '../view/backdrop';
import { fadeDown, scatter } from '../view/brush';
import { type Figure, oval } from '../view/figure';
import type { Landscape, Sky } from '../view/landscape';

const disc = (color: string, radius: number): Figure => [[color, oval(0, 0, radius)]];

/** Its clouds, if it has any, are thin enough to leave the view. */
function skyOf(paint: Sky['paint'], clouds?: [shade: string, lining: string]): Sky {
  return {
    paint,
    clouds: clouds ? [0.22, 0.02].map((reach) => ({ reach, shade: clouds[0], lining: clouds[1] })) : [],
  };
}

const PALM: Figure = [
  ['#1d0f33', 'M-6 0q0-80 26-140l5 2Q4-80 7 0z'],
  [
    '#1d0f33',
    'M22-140q-34-22-66 12 34-16 66-12q-40 2-48 44 18-30 48-44q-14-36-48-32 30 10 48 32q20-36 54-26-32 4-54 26q42-14 62 22-30-20-62-22q34 8 34 48-12-30-34-48z',
  ],
];
const SAILBOAT: Figure = [['#2a1245', 'M-20 0h40l-7 7h-27zM1-2v-40l19 40zM-2-2v-30l-15 30z']];
const GULL: Figure = [['#2a1245', 'M-10 0q5-6 10 1 5-7 10-1', 1.6]];
const SUN_ON_SEA: Figure = [['#ffb45c99', 'M-52 5H52M-40 13h74M-28 22h62M-24 32h38M-10 43h24', 3]];

export const SUNSET = skyOf(
  (land) => {
    land.wash('#2b1a66', '#7a2a86', '#d1477a', '#f5803e', '#f5803e');
    land.glow(0.62, 0.72, 230, '#ffc24d', 0.6);
    land.place(disc('#ffc65c', 58), 0.62, 0.72);
    land.hills(0.76, 0, '#a8407f', '#2b1f66');
    land.place(SUN_ON_SEA, 0.62, 0.76);
    land.place(SAILBOAT, 0.33, 0.79);
    for (let gull = 0; gull < 5; gull++) land.place(GULL, 0.3 + gull * 0.1, 0.32 + 0.16 * scatter(gull));
    land.place(PALM, 0.05, 1, 1.45);
    land.place(PALM, 0.15, 1, 0.85);
    land.place(PALM, 0.96, 1, -1.2);
    land.ground('#e8946b', '#5c2d52', '#1d0f33');
  },
  ['#35195e', '#c9528c'],
);

const PINE: Figure = [['#06182b', 'M0-74l13 26H7l13 22h-9L26-4H3v8h-6v-8h-23l15-22h-9l13-22h-6z']];
const CABIN: Figure = [
  ['#3d2a2e', 'M-28 0v-28L0-48l28 20V0zM14-36v-16h7v22z'],
  ['#b8d4ee', 'M-34-26L0-50l34 24', 6],
  ['#ffc65c', 'M-19-23h13v12h-13zM5-23h13V0H5z'],
];

function paintAurora({ context, layout }: Landscape, down: number, color: string, tip: string): void {
  const { width, street, scale } = layout;
  for (let x = 0; x < width; x += 3) {
    const along = x / scale;
    const hem = street * (down + 0.09 * Math.sin(along / 85 + down * 20) + 0.025 * Math.sin(along / 27));
    const top = hem - street * (0.26 + 0.05 * Math.sin(along / 11) * Math.sin(along / 37));
    context.fillStyle = fadeDown(
      context,
      top,
      hem,
      `${tip}00`,
      `${tip}30`,
      `${color}50`,
      `${color}b0`,
      `${color}00`,
    );
    context.fillRect(x, top, 3, hem - top);
  }
}

export const NORTHERN_LIGHTS = skyOf((land) => {
  land.wash('#040a24', '#0a2147', '#0f4660');
  land.specks(130, 0.8, 1.2, '#dbe6fb');
  paintAurora(land, 0.34, '#3fb6ff', '#ff4fc3');
  paintAurora(land, 0.55, '#35f0a0', '#8a5cff');
  land.peaks(0.84, 0.26, '#9cc4e4', '#16345c');
  land.hills(0.92, 0.02, '#3f6a99', '#2b4d7a');
  land.row(PINE, 0.97, 44);
  land.place(CABIN, 0.8, 0.985);
  land.ground('#b8d4ee', '#5f8cba', '#16345c');
});

const NEON_SUN: Figure = [
  ['#ffb13d', 'M-80 0a80 80 0 0 1 160 0z'],
  ['#ff8a4d', 'M-80 4H80l-2 14H-78z'],
  ['#ff5c7a', 'M-76 24H76l-5 12H-71z'],
  ['#ff3d9e', 'M-67 44H67l-7 9H-60zM-50 62H50l-8 6H-42z'],
];
const neonTower = (light: string, tall: number): Figure => [
  ['#12062e', `M-16 0v${-tall}h8v-10H8v10h8V0z`],
  [light, `M-16 0v${-tall}h8v-10H8v10h8V0M-8 ${12 - tall}H8M-8 ${22 - tall}H2M-2 ${32 - tall}H8`, 1.3],
];

export const NEON_CITY = skyOf((land) => {
  const { context, layout } = land;
  const horizon = layout.street * 0.74;
  land.wash('#0b0326', '#2b0a5c', '#8a1580', '#8a1580');
  land.specks(70, 0.5, 1.1, '#ffb3ec', '#9df3ff');
  land.glow(0.5, 0.5, 240, '#ff3d9e', 0.5);
  land.place(NEON_SUN, 0.5, 0.48, 1.1);
  land.row(neonTower('#ff4fc3', 84), 0.74, 74);
  land.row(neonTower('#3fe6ff', 46), 0.74, 47);
  land.hills(0.74, 0, '#3d0a66', '#0b0326');
  context.beginPath();
  for (let line = -24; line <= 24; line++) {
    context.moveTo(layout.width / 2 + line * 22 * layout.scale, horizon);
    context.lineTo(layout.width / 2 + line * 110 * layout.scale, layout.height);
    context.rect(-2, horizon + (layout.height - horizon) * (line / 8) ** 2, layout.width + 4, 0.1);
  }
  context.strokeStyle = '#e63dd299';
  context.lineWidth = layout.scale;
  context.stroke();
});

const WHALE: Figure = [
  [
    '#0a4a80',
    'M-100 0q0-34 60-32T70-8q14 0 20-20-4-10 4-18 2 10 8 12 8-2 16 2-10 4-16 10Q96 14 40 22q-30 8-60 6 4 14 20 22-28 0-40-24-60-4-60-26z',
  ],
  ['#3f9ccf', 'M-96 6q20 8 46 4', 1.5],
  ['#7fd4f0', oval(-58, -1, 2.2)],
];
const KELP: Figure = [['#0f8a72', 'M0 0q-12-20 0-40t0-40q-8-14 2-28M10 0q12-16 2-32t4-30', 6]];
const CORAL: Figure = [['#e85c8a', 'M0 0v-34M0-10q-16-2-16-20M0-16q14-2 14-22M-15-22l-9-4M13-28l9-3', 5]];
const CLOWNFISH: Figure = [
  ['#ff8a2e', 'M14 0Q3-12-9-2l-8-6v16l8-6Q3 12 14 0z'],
  ['#ffe6d1', 'M5-5V5M-3-4v8', 2.4],
];
const JELLYFISH: Figure = [
  ['#d98cff99', 'M-16 0a16 16 0 0 1 32 0z'],
  ['#d98cff77', 'M-10 2q-5 10 0 18t-2 14M0 2q5 10 0 20t2 16M10 2q-4 10 1 17t-1 12', 2],
];
const SUNBEAM: Figure = [['#9df3ff12', 'M-14-20h28l60 520H-50z']];

export const ATLANTIS = skyOf((land) => {
  land.wash('#1288b8', '#0b5c99', '#08336b', '#061f4d');
  for (let beam = 0; beam < 6; beam++) land.place(SUNBEAM, beam * 0.19, 0, 0.8 + scatter(beam), -0.22);
  land.specks(40, 1, 3, '#9df3ff33');
  land.place(WHALE, 0.66, 0.3, 1.15, 0.08);
  land.hills(0.86, 0.04, '#0b4a85', '#08295c');
  land.glow(0.3, 0.8, 170, '#35f0d0', 0.35);
  land.place(temple('#2a94a8'), 0.3, 0.98, 1.7);
  land.place(JELLYFISH, 0.12, 0.34);
  land.place(JELLYFISH, 0.9, 0.58, 0.8, 0.2);
  for (let fish = 0; fish < 5; fish++)
    land.place(CLOWNFISH, 0.56 + fish * 0.055, 0.6 + 0.14 * scatter(fish), 0.8);
  land.row(KELP, 1, 96);
  land.row(CORAL, 0.99, 130);
  land.ground('#c9b27a', '#6b7a70', '#122a47');
});

const RINGED_PLANET: Figure = [
  ['#c9a0e8', 'M-96 0a96 22 0 0 1 192 0', 9],
  ['#e8894a', oval(0, 0, 54)],
  ['#f5b56b', 'M-44-27q44 10 88 0M-50-6q50 12 100 0', 7],
  ['#5c1f4d66', 'M30-45a54 54 0 1 1-72 79Q30 40 30-45z'],
  ['#c9a0e8', 'M-96 0a96 22 0 0 0 192 0', 9],
];
const EARTH: Figure = [
  ['#2f7fe0', oval(0, 0, 22)],
  ['#4fcf7a', 'M-14-14q12-8 14 0t-8 10 2 12q-10 0-10-10t2-12zM8-2q10-6 12 2-2 12-9 14 2-8-3-16z'],
];
const ROCKET: Figure = [
  ['#ff9a2e', 'M-6 20L0 52l6-32z'],
  ['#e5304b', 'M-9 4l-9 20 18-6 18 6L9 4z'],
  ['#b9c3dc', 'M0-32q17 20 8 52H-8q-9-32 8-52z'],
  ['#2f7fe0', oval(0, -6, 5)],
];
const SAUCER: Figure = [
  ['#7dffb01f', 'M-10 4h20l26 80h-72z'],
  ['#7dffb0', 'M-11-3a11 12 0 0 1 22 0z'],
  ['#8f9bb3', oval(0, 0, 27, 7)],
  ['#ffd54a', oval(-15, 0, 2) + oval(0, 2, 2) + oval(15, 0, 2)],
];
const CRATER: Figure = [
  ['#7d7fa3', oval(0, 0, 24, 5.5)],
  ['#35365c', oval(0, -0.5, 20, 3.5)],
];

export const OUTER_SPACE = skyOf((land) => {
  land.wash('#03020f', '#0d0833', '#170d47');
  land.glow(0.25, 0.4, 280, '#a32ee0', 0.5);
  land.glow(0.5, 0.62, 220, '#ff3d9e', 0.3);
  land.glow(0.85, 0.2, 240, '#2f7fe0', 0.45);
  land.specks(220, 1, 1.3, '#fff', '#9df3ff', '#ffe9a0');
  land.place(RINGED_PLANET, 0.76, 0.33, 1, -0.3);
  land.place(EARTH, 0.14, 0.2);
  land.place(ROCKET, 0.36, 0.47, 0.9, 0.8);
  land.hills(0.89, 0.02, '#8284ab', '#45466e');
  land.place(SAUCER, 0.12, 0.7);
  land.row(CRATER, 0.95, 110);
  land.ground('#7d7fa3', '#45466e', '#1a1a38');
});

const lollipop = (color: string): Figure => [
  ['#f5d0e0', 'M0 0v-70', 5],
  [color, oval(0, -92, 28)],
  ['#ffe6f0', 'M0-92a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 28 0 19 19 0 0 1-38 0', 3.5],
];
const CANDY_CANE: Figure = [
  ['#ffe6f0', 'M0 0v-56a13 13 0 0 1 26 0', 9],
  ['#e5304b', 'M-2-8l4-3M-2-24l4-3M-2-40l4-3M-2-57l5-2M11-71l2 4M24-61l4-1', 5],
];
const DOUGHNUT: Figure = [
  ['#d9944a', oval(0, 2, 30), 30],
  ['#ff6fb1', oval(0, 0, 30), 23],
  ['#fff06b', 'M-32-10l3-5M8-32l6 2M28 14l-3 5M-14 28l-5-2', 3],
  ['#7fe3e8', 'M-16-28l5-1M29-14l2 5M8 30l6-1M-32 10l2 5', 3],
];
const GUMDROP: Figure = [['#4fd6a8', 'M-14 0q0-24 14-24T14 0z']];

export const CANDY_HILLS = skyOf(
  (land) => {
    land.wash('#4a2a9e', '#9440b8', '#d95ca8');
    land.specks(60, 0.8, 2.4, '#fff06b99', '#7fe3e899', '#ffb3d999');
    land.place(DOUGHNUT, 0.8, 0.34, 1.15);
    land.peaks(0.86, 0.26, '#f5b8d9', '#6b3524');
    land.hills(0.88, 0.04, '#ff8fc2', '#c93d8a');
    land.row(lollipop('#2fb9e8'), 0.97, 250, 1.2);
    land.row(lollipop('#ff7a2e'), 0.99, 190, 0.8);
    land.row(CANDY_CANE, 1, 150);
    land.row(GUMDROP, 0.99, 85);
    land.ground('#ffb3d9', '#6b3524', '#2e140c');
  },
  ['#8a3fb8', '#f58fcf'],
);

const VOLCANO: Figure = [
  ['#3d1a2b99', oval(-6, -196, 30, 22) + oval(26, -226, 44, 28) + oval(76, -250, 60, 32)],
  ['#ffb13d', 'M-8-150q-8-36-34-44M0-150v-54M8-150q10-34 38-40', 5],
  ['#2b1020', 'M-210 0Q-70-50-28-152h56Q70-50 210 0z'],
  ['#ff5c1f', 'M-28-152h56l10 26-12-8q0 40 26 76-34-20-42-68-10 30-2 84-22-36-16-88l-20 22z'],
  ['#ffc24d', 'M-24-151h48', 5],
];
const LONG_NECK: Figure = [
  [
    '#140812',
    'M-90-22q40 2 56-22 24-20 52-6 14-10 16-52 2-14 16-12 14 2 12 9l-15 3Q50-50 32-28L30 0H19l-2-20h-30L-16 0h-11l-3-24q-30 12-60 2z',
  ],
];
const TYRANNOSAUR: Figure = [
  [
    '#140812',
    'M-74-34q40-2 62-24 14-10 26-10 2-18 16-18l26 5v10l-20 2 16 7-3 5-21-3-4 14 11 4-2 6-12-3Q14-28 6-26l-2 20 10 6H-5l-3-22-10 14 6 8h-16l2-28q-26 4-54-6z',
  ],
];
const FLYER: Figure = [['#140812', 'M-34 4l18-14L-2-2l4-8-6-5 20 7-9 2 2 4 12-6L38 6 20 0 2 6l-18-8z']];
const FERN: Figure = [['#140812', 'M0 0q-6-20-24-22M0 0q-2-26-10-34M0 0q4-26 12-32M0 0q8-16 24-18', 4]];

export const DINO_VOLCANO = skyOf(
  (land) => {
    land.wash('#240a24', '#6b1530', '#c93a24', '#f07f2e');
    land.glow(0.62, 0.55, 220, '#ffb13d', 0.55);
    land.peaks(0.92, 0.2, '#7a2430', '#a83a2b');
    land.place(VOLCANO, 0.62, 0.97, 1.15);
    land.specks(50, 0.85, 1.7, '#ffb13d', '#ff7a2e');
    land.place(FLYER, 0.2, 0.36);
    land.place(FLYER, 0.34, 0.46, 0.6, -0.2);
    land.place(LONG_NECK, 0.14, 0.985, 1.15);
    land.place(TYRANNOSAUR, 0.93, 0.985, -1.05);
    land.row(FERN, 0.99, 90);
    land.ground('#ff7a2e', '#3d1420', '#140812');
  },
  ['#240a1c', '#7a2a30'],
);

const CASTLE: Figure = [
  [
    '#0f0a24',
    'M-84 30v-110h-6l20-44 20 44h-6v30h10v-8h10v8h14v-70h-7L0-186l29 66h-7v60h10v-8h10v8h12v-44h-6l20-48 20 48h-6V30z',
  ],
  ['#c8ff5c', 'M-4-96v-12q4-8 8 0v12zM-74-52v-10q4-7 8 0v10zM64-74v-10q4-7 8 0v10zM-12 0v-20q12-18 24 0V0z'],
];
const BAT: Figure = [
  ['#0f0a24', 'M0-3l3-4 1 5q8-8 18-2-6 1-7 7-5-3-8 2L0 8l-7-3q-3-5-8-2-1-6-7-7 10-6 18 2l1-5z'],
];
const GHOST: Figure = [
  ['#b8f5e077', 'M-16 20V-4a16 16 0 0 1 32 0v24l-6-5-5 6-5-6-5 6-5-6z'],
  ['#0f0a24', oval(-6, -4, 2.4, 3.4) + oval(6, -4, 2.4, 3.4) + oval(0, 6, 3)],
];
const BARE_TREE: Figure = [
  ['#0f0a24', 'M0 0q6-40-4-70', 10],
  ['#0f0a24', 'M-4-70q-16-10-16-32M-4-70q16-12 14-40M2-44q24-4 32-26M0-52q-24 0-34-18M9-92l14-8', 4],
];
const PUMPKIN: Figure = [
  ['#2e9e52', 'M0-22l3-6', 4],
  ['#f07f1f', oval(0, -11, 16, 12)],
  ['#fff06b', 'M-9-12l3-6 3 6zM3-12l3-6 3 6zM-9-8H9Q0 1-9-8z'],
];

export const HAUNTED_CASTLE = skyOf(
  (land) => {
    land.wash('#120a33', '#35206b', '#2a7a7a');
    land.specks(60, 0.6, 1.1, '#dbe6fb');
    land.glow(0.68, 0.46, 230, '#b8f58a', 0.45);
    land.place(disc('#b5cf8f', 88), 0.68, 0.46);
    land.place(CASTLE, 0.7, 0.83);
    land.hills(0.87, 0.025, '#1d1445', '#0f0a24');
    for (let bat = 0; bat < 6; bat++)
      land.place(BAT, 0.3 + bat * 0.11, 0.24 + 0.2 * scatter(bat), 0.8, bat % 2 ? 0.3 : -0.2);
    land.place(GHOST, 0.3, 0.62, 1.1, -0.15);
    land.place(BARE_TREE, 0.08, 1, 1.6);
    land.row(PUMPKIN, 0.985, 150);
    land.ground('#3f8a80', '#1d2a45', '#0f0a24');
  },
  ['#150d33', '#4d3a85'],
);

const RAINBOW: Figure = ['#ff5c7a', '#ffb13d', '#fff06b', '#4fd68a', '#4fc8ff', '#a06bff'].map(
  (color, band) => {
    const radius = 230 - band * 9;
    return [`${color}88`, `M${-radius} 0a${radius} ${radius} 0 0 1 ${radius * 2} 0`, 9];
  },
);
const SUMMIT: Figure = [
  ['#4a3f94', 'M-210 170L-110 70l20 6L-66 0H66l30 66 22-8 92 112z'],
  ['#b8b0e8', 'M-66 0H66l20 44-26-14-16 22-22-24L0 56l-20-28-24 20-12-18-24 16z'],
];
const puffs = (color: string): Figure => [
  [color, oval(-34, 0, 34, 20) + oval(0, -10, 36, 30) + oval(38, 2, 34, 18)],
];

export const OLYMPUS = skyOf((land) => {
  land.wash('#14247a', '#3f4fc2', '#a86bc9', '#e8946b');
  land.specks(50, 0.4, 1.3, '#ffe9a0');
  land.place(RAINBOW, 0.5, 0.86, 1.1);
  land.glow(0.5, 0.5, 200, '#ffd54a', 0.65);
  land.place(SUMMIT, 0.5, 0.66, 1.1);
  land.place(temple('#ffcb2e'), 0.5, 0.662, 1.16);
  land.row(puffs('#b580c9'), 0.93, 52, 1.1);
  land.row(puffs('#d9a0c9'), 1, 44, 0.9);
  land.ground('#ffcb2e', '#7a66b8', '#2b2466');
});
