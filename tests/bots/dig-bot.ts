/**
 * A reasoning player, written apart from the game's solver. It is given only what is on screen, and returns the
 * steps to a cell that one number, or a pair, proves safe; or none if it would have to guess.
 * It names nothing outside itself, so it can be sent into a page.
 */
export function planSteps({ size, cells, at }) {
  const ways = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
  const shifted = (cell, [across, down]) => {
    const [x, y] = [(cell % size) + across, Math.floor(cell / size) + down];
    return x < 0 || y < 0 || x >= size || y >= size ? -1 : y * size + x;
  };
  const verdicts = cells.map((sight) => {
    if (sight === 'danger' || sight === 'teleporter') return 'hazard';
    return typeof sight === 'number' ? 'safe' : 'unknown';
  });
  const goal = cells.indexOf('goal');
  const farFromGoal = (cell) =>
    Math.abs((cell % size) - (goal % size)) + Math.abs(Math.floor(cell / size) - Math.floor(goal / size));

  const routes = new Map([[at, []]]);
  const edge = [];
  for (const [cell, route] of routes) {
    if (typeof cells[cell] !== 'number') {
      edge.push(cell);
      continue;
    }
    for (const way in ways) {
      const next = shifted(cell, ways[way]);
      if (next >= 0 && !routes.has(next)) routes.set(next, [...route, way]);
    }
  }
  if (routes.has(goal)) return routes.get(goal);

  let sums = [];
  cells.forEach((sight, cell) => {
    if (typeof sight !== 'number') return;
    const open = [];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const other = shifted(cell, [across, down]);
        if (other >= 0 && verdicts[other] !== 'safe') open.push(other);
      }
    }
    if (open.length > 0) sums.push({ open, count: sight });
  });
  const settle = (open, count) => {
    if (open.length === 0 || (count !== 0 && count !== open.length)) return false;
    for (const cell of open) verdicts[cell] = count === 0 ? 'safe' : 'hazard';
    return true;
  };
  const cost = (cell) => routes.get(cell).length + 2 * farFromGoal(cell);
  for (;;) {
    sums = sums.map(({ open, count }) => ({
      open: open.filter((cell) => verdicts[cell] === 'unknown'),
      count: count - open.filter((cell) => verdicts[cell] === 'hazard').length,
    }));
    let learned = false;
    for (const { open, count } of sums) learned = settle(open, count) || learned;
    const [best] = edge.filter((cell) => verdicts[cell] === 'safe').sort((a, b) => cost(a) - cost(b));
    if (best !== undefined) return routes.get(best);
    if (learned) continue;
    for (const small of sums) {
      for (const large of sums) {
        if (small.open.length === 0 || !small.open.every((cell) => large.open.includes(cell))) continue;
        const rest = large.open.filter((cell) => !small.open.includes(cell));
        learned = settle(rest, large.count - small.count) || learned;
      }
    }
    if (!learned) return [];
  }
}
