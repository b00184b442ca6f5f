import { listing as cards } from './cards/listing';
import { listing as dig } from './dig/listing';
import type { Listing } from './listing';
import { listing as rain } from './rain/listing';

/** In the order of the menu. */
export const GAMES: Listing[] = [rain, dig, cards];
