import { listing as cards } from '../games/cards/listing';
import { listing as dig } from '../games/dig/listing';
import type { Listing } from '../games/listing';
import { listing as rain } from '../games/rain/listing';

/** In the order of the menu. */
export const GAMES: Listing[] = [rain, dig, cards];
