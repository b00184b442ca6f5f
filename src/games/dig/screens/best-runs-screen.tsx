import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { useLoaded } from '../../../ui/use-loaded';
import { readBestRuns } from '../history';
import { writeCode } from '../rules/code';
import { writeLink } from '../rules/link';
import { timeText, TITLE } from '../wording';
import { ShareButton } from './share';

const AT_ONCE = 20;
const ORDERS = [
  ['latest', 'Latest'],
  ['fastest', 'Fastest'],
] as const;

/** Every board that the player has won, to send as a challenge or to race again. */
export function BestRunsScreen(): VNode {
  const runs = useLoaded(readBestRuns, []);
  const [order, setOrder] = useState<(typeof ORDERS)[number][0]>('latest');
  const [shown, setShown] = useState(AT_ONCE);
  const sorted = [...(runs ?? [])].sort((a, b) =>
    order === 'latest' ? b.date - a.date : b.board.size - a.board.size || a.seconds - b.seconds,
  );
  return (
    <Screen title={TITLE} class="page dig">
      <TopBar back="#/dig" />
      <div class="content stack dig-runs">
        <h1>Your best runs</h1>
        {runs?.length === 0 && (
          <p>Win in Normal Mode or Speedrun Mode, and your run waits here to be sent to a friend.</p>
        )}
        {sorted.length > 1 && <Choice label="Order" options={ORDERS} value={order} onChange={setOrder} />}
        <ul class="stack">
          {sorted.slice(0, shown).map(({ board, seconds, date }) => (
            <li key={writeCode(board)} class="panel row">
              <p>
                <b>{timeText(seconds)}</b> on {board.size} × {board.size}
                <small class="quiet">
                  {new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' })}, {writeCode(board)}
                </small>
              </p>
              <ShareButton board={board}>Challenge</ShareButton>
              <a class="button" href={writeLink(board)}>
                Race it
              </a>
            </li>
          ))}
        </ul>
        {sorted.length > shown && (
          <button class="button" onClick={() => setShown(shown + AT_ONCE)}>
            Show more
          </button>
        )}
      </div>
    </Screen>
  );
}
