import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { useLoaded } from './use-loaded';

/** The app answers this with its "This part did not load" screen. */
export class DownloadError extends Error {}

export function LoadingScreen(): VNode {
  return (
    <main class="screen overlay">
      <h1 class="loading">Loading…</h1>
    </main>
  );
}

/**
 * A component whose code downloads when it is first shown, with `Waiting` in its place until then.
 * Never for what a level needs: a failed download replaces the whole screen.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Waiting: FunctionComponent = LoadingScreen,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function download(): Promise<void> {
    Loaded ??= await load();
  }
  return (props) => {
    const outcome = useLoaded(
      () =>
        download().then(
          () => 'loaded',
          () => 'failed',
        ),
      [],
    );
    if (outcome === 'failed') throw new DownloadError('A screen did not download.');
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}
