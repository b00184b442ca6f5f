import type { VNode } from 'preact';

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';

export const ICONS = {
  back: 'M14 5l-7 7 7 7',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  sound: `${SPEAKER}M17 8a6 6 0 010 8`,
  muted: `${SPEAKER}M17 10l4 4m0-4l-4 4`,
};

/** Decoration: its button carries the name. `path` is stroked on a 24 px grid. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
