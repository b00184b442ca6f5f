/**
 * A reasoning player, written apart from the game's solver. It is given only what is on screen, and returns the
 * steps to up to `most` cells that one number, or a pair, proves safe; or none if it would have to guess.
 * If it `wantsSpare`, it leaves the True Goal until it has the spare life.
 * It names nothing outside itself, so it can be sent into a page.
 */
export function planSteps({ size, cells, at }, most = 1, wantsSpare = false) {
  const WAYS = [
    ['up', 0, -1],
    ['right', 1, 0],
    ['down', 0, 1],
    ['left', -1, 0],
  ];
  const isDug = (cell) => typeof cells[cell] === 'number';
  function shifted(cell, across, down) {
    const x = (cell % size) + across;
    const y = Math.floor(cell / size) + down;
    return x < 0 || y < 0 || x >= size || y >= size ? undefined : y * size + x;
  }

  /** Along the tunnels. */
  function route(from, to) {
    const cameBy = [];
    const queue = [from];
    for (const cell of queue) {
      if (cameBy[to]) break;
      for (const [way, across, down] of WAYS) {
        const next = shifted(cell, across, down);
        if (next === undefined || cameBy[next] || !(next === to || isDug(next))) continue;
        cameBy[next] = { way, cell };
        queue.push(next);
      }
    }
    const steps = [];
    for (let cell = to; cell !== from; cell = cameBy[cell].cell) steps.unshift(cameBy[cell].way);
    return steps;
  }

  const verdicts = cells.map((sight) =>
    sight === 'danger' || sight === 'teleporter' ? 'hazard' : 'unknown',
  );
  const edge = new Set();
  const readings = [];
  cells.forEach((count, cell) => {
    if (!isDug(cell)) return;
    const open = [];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const other = shifted(cell, across, down);
        if (other === undefined || isDug(other)) continue;
        open.push(other);
        if (across === 0 || down === 0) edge.add(other);
      }
    }
    if (open.length > 0) readings.push({ open, count });
  });
  const goal = cells.indexOf(wantsSpare && cells.includes('spare') ? 'spare' : 'goal');
  if (edge.has(goal)) return route(at, goal);

  function settle(open, count) {
    if (open.length === 0 || (count !== 0 && count !== open.length)) return false;
    for (const cell of open) verdicts[cell] = count === 0 ? 'safe' : 'hazard';
    return true;
  }

  /** False when there is nothing more to learn. */
  function think() {
    const sums = readings
      .map(({ open, count }) => ({
        open: open.filter((cell) => verdicts[cell] === 'unknown'),
        count: count - open.filter((cell) => verdicts[cell] === 'hazard').length,
      }))
      .filter(({ open }) => open.length > 0);
    if (sums.filter(({ open, count }) => settle(open, count)).length > 0) return true;
    return sums.some((small) =>
      sums.some(
        (large) =>
          small.open.every((cell) => large.open.includes(cell)) &&
          settle(
            large.open.filter((cell) => !small.open.includes(cell)),
            large.count - small.count,
          ),
      ),
    );
  }

  const toGoal = (cell) =>
    Math.abs((cell % size) - (goal % size)) + Math.abs(Math.floor(cell / size) - Math.floor(goal / size));
  while (think()) {
    const safe = [...edge]
      .filter((cell) => verdicts[cell] === 'safe' && cells[cell] !== 'goal')
      .sort((a, b) => toGoal(a) - toGoal(b));
    if (safe.length > 0)
      return safe.slice(0, most).flatMap((cell, index) => route(safe[index - 1] ?? at, cell));
  }
  return [];
}
