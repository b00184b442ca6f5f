export const COLORS = {
  black: '#020a04',
  green: '#4dff88',
  bright: '#c8ffd9',
  dim: '#2f9e57',
  red: '#ff5252',
  purple: '#c77dff',
  amber: '#ffd54a',
  ghost: '#8fe9ff',
  pink: '#ff8fc7',
};

export const MONO = 'ui-monospace, Menlo, Consolas, "Roboto Mono", "DejaVu Sans Mono", monospace';

/** Everything on the board is drawn in a square of this side. */
export const UNIT = 24;

/** Outlines for the canvas and the legend alike. Each kind has its own, so color is never the only sign. */
export const SHAPES = {
  danger:
    'M12 2l2.2 4.7L19 5l-1.7 4.8L22 12l-4.7 2.2L19 19l-4.8-1.7L12 22l-2.2-4.7L5 19l1.7-4.8L2 12l4.7-2.2L5 5l4.8 1.7z',
  teleporter: 'M11 12a1.5 1.5 0 013 0 3.7 3.7 0 01-7.4 0 6 6 0 0112.2 0 8 8 0 01-12.5 6.8',
  goal: 'M7 4h10l5 6-10 12L2 10z',
  flag: 'M7 21V4l12 4.5L7 13',
  ghost: 'M4 21V11a8 8 0 0116 0v10l-4-3-4 3-4-3z',
  move: 'M12 2l4 5H8zm10 10l-5 4V8zM12 22l-4-5h8zM2 12l5-4v8z',
  spare: 'M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z',
  tick: 'M6 13l4 4 8-10',
};
