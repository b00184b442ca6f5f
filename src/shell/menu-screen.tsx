import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { areRecordsOpen, isPlayerDeleted, loadStore, storageTrouble } from '../records/records';
import { AppStatus } from '../ui/app-status';
import { lazy } from '../ui/lazy';
import { Screen } from '../ui/screen';
import { TopBar } from '../ui/top-bar';
import { useToday } from '../ui/use-today';
import { Cabinet } from './cabinet';
import { ASSIGNMENT_ROUTE } from '../assignments/routes';
import { GAMES } from '../games/games';
import { JourneyCabinet } from './journey-cabinet';
import { PlayerButton } from './player-button';
import { Umbrella } from './umbrella';
import './night.css';
import './menu.css';

const LINKS = [
  ['results', '🏆', 'Results'],
  ['settings', '⚙️', 'Settings'],
  [ASSIGNMENT_ROUTE, '📝', 'Open an assignment'],
  ['teacher', '🍎', 'Teacher’s desk'],
];

const AssignmentList = lazy(
  async () => (await import('../assignments/screens/assignment-list')).AssignmentList,
  { isExtra: true },
);

export function MenuScreen({ cameFrom }: { cameFrom?: string }): VNode {
  const today = useToday();
  useEffect(() => {
    // Another tab may have deleted this player, or storage may have answered at last.
    if (areRecordsOpen() && !storageTrouble()) void loadStore().then((store) => store.findPlayer());
  }, [storageTrouble(), isPlayerDeleted()]);
  useEffect(() => {
    if (cameFrom) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Screen title="Rainy Day Arcade" class="night menu">
      <TopBar>
        <PlayerButton />
      </TopBar>
      <h1 class="sign">
        <Umbrella />
        <span>
          Rainy Day <b>Arcade</b>
        </span>
      </h1>
      {areRecordsOpen() && <AssignmentList key={today} allAt={`#/${ASSIGNMENT_ROUTE}`} />}
      <div class="cabinets">
        <JourneyCabinet hasFocus={cameFrom === 'journey'} />
        {GAMES.map((game) => (
          <Cabinet key={game.id} game={game} hasFocus={game.id === cameFrom} />
        ))}
      </div>
      <div class="pavement">
        <nav class="row centered">
          {LINKS.map(([route, picture, name]) => (
            <a key={route} class="button" href={`#/${route}`} data-focus={route === cameFrom || undefined}>
              <span aria-hidden="true">{picture}</span>
              {name}
            </a>
          ))}
        </nav>
        <AppStatus />
      </div>
    </Screen>
  );
}
