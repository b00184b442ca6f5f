// Every bucket and sky, and the stars that it takes. Ids are stored, so they never change.
import { NIGHT_CITY } from '../view/backdrop';
import { TIN } from '../view/bucket';
import * as buckets from './buckets';
import * as skies from './skies';
import { type Choices, type Look, PLAIN_LOOK } from './choices';

export interface Skin {
  id: string;
  name: string;
  stars: number;
  wears: Pick<Look, 'bucket'> | Pick<Look, 'sky'>;
}

/** In the order that they unlock. A unit of the Journey gives about 14 stars on its first day. */
export const SKINS: Skin[] = [
  { id: 'tin', name: 'Tin Bucket', stars: 0, wears: { bucket: TIN } },
  { id: 'city', name: 'Night City', stars: 0, wears: { sky: NIGHT_CITY } },
  { id: 'cat', name: 'Ginger Cat', stars: 2, wears: { bucket: buckets.CAT } },
  { id: 'sunset', name: 'Sunset Beach', stars: 5, wears: { sky: skies.SUNSET } },
  { id: 'shark', name: 'Shark', stars: 10, wears: { bucket: buckets.SHARK } },
  { id: 'aurora', name: 'Northern Lights', stars: 16, wears: { sky: skies.NORTHERN_LIGHTS } },
  { id: 'axolotl', name: 'Axolotl', stars: 24, wears: { bucket: buckets.AXOLOTL } },
  { id: 'neon', name: 'Neon City', stars: 34, wears: { sky: skies.NEON_CITY } },
  { id: 'robot', name: 'Robot', stars: 46, wears: { bucket: buckets.ROBOT } },
  { id: 'atlantis', name: 'Atlantis', stars: 60, wears: { sky: skies.ATLANTIS } },
  { id: 'panda', name: 'Panda', stars: 80, wears: { bucket: buckets.PANDA } },
  { id: 'space', name: 'Outer Space', stars: 100, wears: { sky: skies.OUTER_SPACE } },
  { id: 'pirate', name: 'Pirate', stars: 125, wears: { bucket: buckets.PIRATE } },
  { id: 'candy', name: 'Candy Hills', stars: 155, wears: { sky: skies.CANDY_HILLS } },
  { id: 'unicorn', name: 'Unicorn', stars: 190, wears: { bucket: buckets.UNICORN } },
  { id: 'volcano', name: 'Dino Volcano', stars: 230, wears: { sky: skies.DINO_VOLCANO } },
  { id: 'cauldron', name: 'Cauldron', stars: 280, wears: { bucket: buckets.CAULDRON } },
  { id: 'castle', name: 'Haunted Castle', stars: 340, wears: { sky: skies.HAUNTED_CASTLE } },
  { id: 'centurion', name: 'Centurion', stars: 410, wears: { bucket: buckets.CENTURION } },
  { id: 'dragon', name: 'Dragon', stars: 490, wears: { bucket: buckets.DRAGON } },
  { id: 'olympus', name: 'Mount Olympus', stars: 580, wears: { sky: skies.OLYMPUS } },
  { id: 'zeus', name: 'Cup of Zeus', stars: 700, wears: { bucket: buckets.ZEUS_CUP } },
];

export function kindOf({ wears }: Skin): keyof Look {
  return 'bucket' in wears ? 'bucket' : 'sky';
}

export function nextSkin(stars: number): Skin | undefined {
  return SKINS.find((skin) => skin.stars > stars);
}

/** A choice that this release does not know leaves the plain one. */
export function lookOf(choices: Choices): Look {
  const chosen = SKINS.filter((skin) => choices[kindOf(skin)] === skin.id);
  return chosen.reduce((look, { wears }) => ({ ...look, ...wears }), PLAIN_LOOK);
}
