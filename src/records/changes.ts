// Tabs tell each other what they have stored, by the key of a save or topic, or as one of these.
export const PLAYERS = 'arcade/players';
export const RESULTS = 'arcade/results';

/** Null stands for everything. */
type Keys = string[] | null;

const listeners = new Set<(keys: Keys) => void>();
let channel: BroadcastChannel | undefined;

function hear(keys: Keys): void {
  for (const listener of listeners) listener(keys);
}

export function listenToOtherTabs(): void {
  try {
    channel = new BroadcastChannel('rainy-day-arcade');
    channel.onmessage = ({ data }) => hear(data);
  } catch {
    // Where storage is denied, tabs share nothing.
  }
}

/** This tab hears of a write at once, as its reads already see it. */
export function tellThisTab(keys: string[]): void {
  if (keys.length) hear(keys);
}

export function tellOtherTabs(keys: string[]): void {
  if (keys.length) channel?.postMessage([...new Set(keys)]);
}

/** After a change that may have touched anything. */
export function tellEveryTab(): void {
  channel?.postMessage(null);
  hear(null);
}

export function covers(keyOrFamily: string, key: string): boolean {
  return keyOrFamily.endsWith('/') ? key.startsWith(keyOrFamily) : key === keyOrFamily;
}

export function watch(keyOrFamily: string, listener: () => void): () => void {
  const filter = (keys: Keys): void => {
    if (!keys || keys.some((key) => covers(keyOrFamily, key))) listener();
  };
  listeners.add(filter);
  return () => void listeners.delete(filter);
}
