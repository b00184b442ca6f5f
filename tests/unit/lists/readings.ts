export const brief = ({ parts: roots }) =>
  roots.map(({ forms, meaning, words }) => `${forms.join('/')}=${meaning}=${words}`);

export const warnings = ({ doubts, parts: roots }) => [
  ...doubts,
  ...roots.flatMap(({ doubt }) => doubt?.reason ?? []),
];
