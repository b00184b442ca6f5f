export const PACES = ['standard', 'gentle', 'untimed'] as const;

/** Each pace with its name on screen. */
export const PACE_OPTIONS = [
  ['standard', 'Standard'],
  ['gentle', 'Gentle'],
  ['untimed', 'Untimed'],
] as const;
