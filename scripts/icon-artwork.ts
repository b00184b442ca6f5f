/** Shapes on a 96 × 96 grid, on a ground. */
export interface Artwork {
  ground: string;
  shapes: string;
}

const [NAVY, WHITE, YELLOW, BLUE] = ['#14245c', '#ffffff', '#ffd54a', '#6db8ff'];
const [BLACK, GREEN, VIOLET] = ['#04100a', '#4dff88', '#9a55f5'];

/** A drop whose tip is at `x`, `y`. At size 1 it is 26 wide and 37 high. */
function drop(x: number, y: number, size: number): string {
  return `<path transform="translate(${x} ${y})scale(${size})" d="M0 0c5 9 13 16 13 24a13 13 0 01-26 0c0-8 8-15 13-24"/>`;
}

export const ARCADE: Artwork = {
  ground: NAVY,
  shapes: [
    `<path fill="${YELLOW}" d="M23 56a25 8 0 0150 0l-6 28a19 6 0 01-38 0z"/>`,
    `<ellipse cx="48" cy="56" rx="20.5" ry="5" fill="${NAVY}"/>`,
    `<g fill="${BLUE}"><ellipse cx="48" cy="56.5" rx="17" ry="3"/>${drop(21, 26, 0.42)}${drop(75, 19, 0.42)}</g>`,
    `<g fill="${WHITE}">${drop(48, 6, 1.05)}</g>`,
    `<g fill="none" stroke="${NAVY}" stroke-linecap="round">`,
    `<path stroke-width="2.6" d="M24 63q24 27 48 0M42.5 28v2M53.5 28v2"/>`,
    `<path stroke-width="2" d="M44 35.5q4 4 8 0"/></g>`,
  ].join(''),
};

export const DIG: Artwork = {
  ground: BLACK,
  shapes: `<path fill="none" stroke="${GREEN}" stroke-width="10" d="M22 27l21 21-21 21M50 68h28"/>`,
};

export const CARDS: Artwork = {
  ground: NAVY,
  shapes: [
    `<rect x="32" y="18" width="46" height="60" rx="7" fill="${VIOLET}" stroke="${WHITE}" stroke-width="3"/>`,
    `<g fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="round">`,
    `<path d="M44 63l11-30 11 30M48 54h14" stroke="${WHITE}"/>`,
    `<path d="M14 36h10M10 48h14M14 60h10" stroke="${YELLOW}"/></g>`,
  ].join(''),
};

/** `scale` shrinks the shapes about the center, for launchers that crop. */
export function toSvg({ ground, shapes }: Artwork, corner: number, scale = 1): string {
  const placed =
    scale === 1 ? shapes : `<g transform="translate(48 48)scale(${scale})translate(-48 -48)">${shapes}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><rect width="96" height="96" rx="${corner}" fill="${ground}"/>${placed}</svg>`;
}
