import type { VNode } from 'preact';
import { install, isHomeScreenApp, isIos } from '../platform/install';
import { isOfflineReady, takeUpdate, updateProgress } from '../platform/offline';
import { storageTrouble } from '../records/records';
import './app-status.css';

const NEWS = {
  waiting: 'A new version is here.',
  held: 'The update waits for a game in another tab.',
  updating: 'Updating…',
};

/** For the menu: installing, offline play and updates. */
export function AppStatus(): VNode {
  // While storage fails, scores wait in memory, and the reload would lose them.
  const offer = !storageTrouble() && takeUpdate.value;
  const news = offer
    ? NEWS[updateProgress.value ?? 'waiting']
    : isOfflineReady.value
      ? 'Ready to play offline'
      : '';
  return (
    <div class="app-status row centered">
      <p class="quiet" role="status">
        <span key={news}>{news}</span>
      </p>
      {offer && (
        <button class="button" onClick={offer}>
          Update
        </button>
      )}
      {install.value && (
        <button class="button" onClick={install.value}>
          Install
        </button>
      )}
      {isIos() && !isHomeScreenApp() && (
        <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
          <summary class="button">Add to Home Screen</summary>
          <ol class="panel">
            <li>Tap Share, the square with an arrow. If you can’t see it, tap ⋯ first.</li>
            <li>Tap Add to Home Screen, then Add. It may be under View More.</li>
            <li>To bring your scores along, use a backup from Settings.</li>
          </ol>
        </details>
      )}
    </div>
  );
}
