// The one way to download something after the screen that uses it has shown.
import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** The app answers this with its "This part did not load" screen. */
export class DownloadError extends Error {}

export function LoadingScreen(): VNode {
  return (
    <main class="screen overlay">
      <h1 class="loading">Loading…</h1>
    </main>
  );
}

export interface Late<Value> {
  /** Undefined until it has come. A component that reads it renders again then. */
  readonly value: Value | undefined;
  readonly hasFailed: boolean;
  /** Starts the download, or tries it again. It resolves with undefined if that fails. */
  load(): Promise<Value | undefined>;
}

export function late<Value>(download: () => Promise<Value>): Late<Value> {
  const outcome = signal<{ value?: Value; hasFailed?: true }>({});
  return {
    get value() {
      return outcome.value.value;
    },
    get hasFailed() {
      return outcome.value.hasFailed ?? false;
    },
    async load() {
      if (outcome.peek().value) return outcome.peek().value;
      outcome.value = await download().then(
        (value) => ({ value: outcome.peek().value ?? value }),
        () => ({ hasFailed: true as const }),
      );
      return outcome.peek().value;
    },
  };
}

/** Downloads it as this screen opens. A failure replaces the screen if it `isNeeded`, which it never is in a level. */
export function useLate<Value>(wanted: Late<Value>, { isNeeded = false } = {}): Value | undefined {
  useLayoutEffect(() => void wanted.load(), [wanted]);
  if (isNeeded && wanted.hasFailed) throw new DownloadError('A download failed.');
  return wanted.value;
}

/** A screen, or with `isExtra` a piece that its screen does not wait for and can do without. */
export function lazy<Props extends object>(
  download: () => Promise<ComponentType<Props>>,
  { isExtra = false } = {},
): FunctionComponent<Props> {
  const component = late(download);
  return (props) => {
    const Loaded = useLate(component, { isNeeded: !isExtra });
    return Loaded ? <Loaded {...props} /> : isExtra ? null : <LoadingScreen />;
  };
}
