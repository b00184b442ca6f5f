import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Listing, RouteProps } from '../games/listing';

type Loader = () => Promise<{ default: ComponentType<RouteProps> }>;

const listings = import.meta.glob<Listing>('../games/*/listing.tsx', { eager: true, import: 'listing' });
const desks = import.meta.glob('../teacher/*-screen.tsx') as Record<string, Loader>;
const routes: Record<string, Loader | undefined> = {
  ...Object.fromEntries(Object.values(listings).map((game) => [game.id, game.load])),
  teacher: desks['../teacher/desk-screen.tsx'],
  play: desks['../teacher/assignment-screen.tsx'],
  deck: desks['../teacher/deck-screen.tsx'],
};

export function App(): VNode | undefined {
  const [screen, setScreen] = useState<VNode | undefined>(undefined);
  useEffect(() => {
    async function open(): Promise<void> {
      const [, name = '', ...rest] = location.hash.split('/');
      const Shown = (await routes[name]?.())?.default;
      setScreen(Shown && <Shown path={rest.join('/')} />);
    }
    addEventListener('hashchange', open);
    void open();
  }, []);
  return screen;
}
