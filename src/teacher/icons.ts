export const DESK_ICONS = {
  bin: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  tick: 'M5 13l4 4L19 7',
  shelf: 'M5 4v16M10 4v16M15 5l4 15',
  file: 'M6 3h8l4 4v14H6zM12 10v7m-3-3l3 3 3-3',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM15 15h1m4 0v5h-5',
  frame: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  cards: 'M4 8h11v12H4zM9 4h11v12',
  inbox: 'M4 13v6h16v-6M12 4v10m-4-4l4 4 4-4',
  again: 'M19 12a7 7 0 11-3-6l3 2m0-5v5h-5',
  table: 'M4 5h16v14H4zM4 11h16M10 5v14',
  flag: 'M6 21V4h12l-3 5 3 5H6',
};
