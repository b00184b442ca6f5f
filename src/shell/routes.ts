import { type ComponentType, h } from 'preact';
import { ASSIGNMENT_ROUTE } from '../assignments/routes';
import { addressInJourney, isJourneyPlace } from '../course/places';
import type { GameLink, RouteProps } from '../games/listing';
import { loadStore } from '../records/records';
import { lazy } from '../ui/lazy';
import { GAMES } from '../games/games';

type Page = ComponentType<RouteProps>;

export interface Route {
  /** "rain" in `#/rain/roots`, and "" for the menu. */
  name: string;
  path: string;
}

/** Waits for the records too, so that no screen starts as the wrong player. */
function page(load: () => Promise<Page>): Page {
  return lazy(async () => (await Promise.all([load(), loadStore()]))[0]);
}

const LINKS: (Partial<GameLink> & { route: string })[] = [
  { route: ASSIGNMENT_ROUTE },
  ...GAMES.flatMap(({ links = [] }) => links),
];

function assignedPage({ route, load }: (typeof LINKS)[number]): Page {
  return page(async () => {
    const [{ AssignmentScreen }, Game] = await Promise.all([
      import('../assignments/screens/assignment-screen'),
      load?.(),
    ]);
    return ({ path }) => h(AssignmentScreen, { route, code: path, Game });
  });
}

export function goToJourney(place = 'journey'): void {
  location.hash = place ? addressInJourney(place) : '#/';
}

const JourneyPage = page(async () => {
  const { Journey } = await import('../course/journey/journey');
  return ({ path }) => h(Journey, { place: path, goTo: goToJourney });
});

/** By the route's name. */
const PAGES = new Map<string, Page>([
  ...GAMES.map((game): [string, Page] => [game.id, page(async () => (await game.load()).default)]),
  ['journey', JourneyPage],
  ['results', page(async () => (await import('./results-screen')).ResultsScreen)],
  ['settings', page(async () => (await import('./settings-screen')).SettingsScreen)],
  ['privacy', page(async () => (await import('./privacy-screen')).PrivacyScreen)],
  ['teacher', page(async () => (await import('../teacher/desk-screen')).default)],
  ...LINKS.map((game): [string, Page] => [game.route, assignedPage(game)]),
]);

/** The name of the menu's link to it. The Journey's addresses are under Rain's. */
export function doorOf({ name, path }: Route): string {
  return name === 'rain' && isJourneyPlace(path) ? 'journey' : name;
}

export function pageOf(route: Route): Page | undefined {
  return PAGES.get(doorOf(route));
}

export function currentRoute(): Route {
  const [name = '', ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  return { name, path: rest.join('/') };
}

/** A teacher's link leads to its own game alone. */
export function isAssigned({ name, path }: Route): boolean {
  return LINKS.some(({ route }) => route === name) && path !== '';
}
