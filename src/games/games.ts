import { listing as cards } from './cards/listing';
import { listing as dig } from './dig/listing';
import type { Listing } from './listing';
import { listing as rain } from './rain/listing';

/** In the order of the menu. */
export const GAMES: Listing[] = [rain, dig, cards];

/** The games that a teacher can assign. */
export const ASSIGNABLE = GAMES.flatMap(({ name, assignedAs }) =>
  assignedAs ? [{ name, ...assignedAs }] : [],
);

/** Every route that a teacher's link can have. */
export const LINK_ROUTES = ASSIGNABLE.flatMap((game) => (game.formerly ? [game, game.formerly] : [game]));

/** The route of an assignment's own link. */
export const ASSIGNMENT_ROUTE = ASSIGNABLE.find(({ asExtra }) => !asExtra)?.route ?? '';
