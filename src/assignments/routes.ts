/** Of an assignment's own link. It never changes, as links are handed out. */
export const ASSIGNMENT_ROUTE = 'play';
/** Of Rain on a teacher's list, by itself. */
export const GAME_ROUTE = 'game';
