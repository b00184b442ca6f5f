import { type ComponentType, h } from 'preact';
import type { AssignedAs, RouteProps } from '../games/listing';
import { loadStore } from '../records/records';
import { lazy } from '../ui/lazy';
import { GAMES, LINK_ROUTES } from '../games/games';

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

function assignedPage({ route, load }: AssignedAs): Page {
  return page(async () => {
    const [{ AssignmentScreen }, Game] = await Promise.all([
      import('../assignments/screens/assignment-screen'),
      load(),
    ]);
    return ({ path }) => h(AssignmentScreen, { route, code: path, Game });
  });
}

/** By the route's name. */
export const PAGES = new Map<string, Page>([
  ...GAMES.map((game): [string, Page] => [game.id, page(async () => (await game.load()).default)]),
  ['results', page(async () => (await import('./results-screen')).ResultsScreen)],
  ['settings', page(async () => (await import('./settings-screen')).SettingsScreen)],
  ['privacy', page(async () => (await import('./privacy-screen')).PrivacyScreen)],
  ['teacher', page(async () => (await import('../teacher/desk-screen')).default)],
  ...LINK_ROUTES.map((game): [string, Page] => [game.route, assignedPage(game)]),
]);

export function currentRoute(): Route {
  const [name = '', ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  return { name, path: rest.join('/') };
}

/** A teacher's link leads to its own game alone. */
export function isAssigned({ name, path }: Route): boolean {
  return LINK_ROUTES.some(({ route }) => route === name) && path !== '';
}
