/** From the fastest to the slowest. Turn-in codes name a pace by its place here. */
export const PACES = ['standard', 'gentle', 'untimed'] as const;

export const PACE_NAMES = { standard: 'Standard', gentle: 'Gentle', untimed: 'Untimed' };

/** Each pace with its name on screen. */
export const PACE_OPTIONS = PACES.map((pace) => [pace, PACE_NAMES[pace]] as const);
