import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { installsByHand } from '../platform/install';
import { offlineStatus, watchOfflineStatus } from '../platform/offline-status';
import { current } from '../records/current';
import './app-status.css';

const NEWS = {
  waiting: 'A new version is here.',
  held: 'The update waits for a game in another tab.',
  updating: 'Updating…',
};

/** For the menu: installing, offline play and updates. */
export function AppStatus(): VNode {
  const [{ isReady, update, progress, install }, show] = useState({ ...offlineStatus });
  useLayoutEffect(() => watchOfflineStatus(() => show({ ...offlineStatus })), []);
  // While storage fails, scores wait in memory, and the reload would lose them.
  const offer = !current.trouble && update;
  return (
    <div class="app-status row centred">
      <p class="quiet" role="status">
        {offer ? NEWS[progress ?? 'waiting'] : isReady && 'Ready to play offline'}
      </p>
      {offer && (
        <button class="button" onClick={offer}>
          Update
        </button>
      )}
      {install && (
        <button class="button" onClick={install}>
          Install
        </button>
      )}
      {installsByHand() && (
        <details>
          <summary class="button">Add to Home Screen</summary>
          <ol class="panel">
            <li>Tap Share, the square with an arrow.</li>
            <li>Tap Add to Home Screen, then Add.</li>
            <li>To bring your scores along, use a backup from Settings.</li>
          </ol>
        </details>
      )}
    </div>
  );
}
