export const TEXT_SIZES = [
  [1, 'Normal'],
  [1.25, 'Large'],
  [1.5, 'Largest'],
] as const;
