export const brief = ({ roots }) =>
  roots.map(({ forms, meaning, words }) => `${forms.join('/')}=${meaning}=${words}`);

export const warnings = ({ doubts, roots }) => [
  ...doubts,
  ...roots.flatMap(({ doubt }) => doubt?.reason ?? []),
];
