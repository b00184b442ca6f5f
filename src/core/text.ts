/** Lower case without accents, so that "É" and "e" compare equal. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** "1:05", or "1:05.27" with two decimals. */
export function formatDuration(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const rounded = Math.round(seconds * scale) / scale;
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0');
  return `${Math.floor(rounded / 60)}:${rest}`;
}

let countFormat: Intl.NumberFormat | undefined;

/** "1,200". Asking the locale takes long enough to show in a frame, so it is asked once, and only at need. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : (countFormat ??= new Intl.NumberFormat('en-US')).format(count);
}

/** "1 point", "1,200 points". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
