/** Marks a game as in play, in the eyes of every tab, until the returned function is called. Updates wait for it. */
export function markInPlay(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  try {
    navigator.locks
      .request('rainy-day-arcade/playing', { mode: 'shared' }, () => released)
      .catch(() => undefined);
  } catch {
    // Plain http and sandboxed frames have no locks, and no updates either.
  }
  return release;
}
