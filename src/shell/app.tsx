import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { StorageNotice } from '../ui/storage-notice';
import { useSettings } from '../ui/use-settings';
import { MenuScreen } from './menu-screen';
import { type Mishap, MishapScreen } from './mishap-screen';
import { currentRoute, isAssigned, loadPage, type Page } from './routes';

interface View {
  name: string;
  path: string;
  /** The route before this one, whose link the menu focuses. */
  cameFrom?: string;
  mishap?: Mishap;
}

const pages = new Map<string, Page>();

/** Refusals by the browser, and faults of the extensions that schools install, are no reason to stop a game. */
function isOurFault(error: unknown): boolean {
  return (
    error instanceof Error &&
    !(error instanceof DOMException) &&
    !/extension:|webkit-masked/.test(error.stack ?? '')
  );
}

export function App(): VNode {
  // Screens read the player and the state of storage as they render.
  useSettings();
  const [view, setView] = useState<View>(currentRoute);
  const { name, path, cameFrom, mishap } = view;
  const Shown = pages.get(name);
  const show = (trouble?: Mishap): void => setView((now) => ({ ...now, mishap: trouble }));

  const [, recover] = useErrorBoundary((error) => {
    console.error(error);
    show('error');
  });
  function open(): void {
    recover();
    setView((before) => ({ ...currentRoute(), cameFrom: before.name }));
  }

  useLayoutEffect(() => {
    addEventListener('hashchange', open);
    addEventListener('error', ({ error }) => isOurFault(error) && show('error'));
    addEventListener('unhandledrejection', ({ reason }) => isOurFault(reason) && show('error'));
  }, []);

  useLayoutEffect(() => {
    if (!name || Shown || mishap) return;
    const settle = (outcome?: Mishap): void =>
      setView((now) => (now === view ? { ...now, mishap: outcome } : now));
    loadPage(name).then(
      (page) => {
        if (page) pages.set(name, page);
        settle(page ? undefined : 'unknown');
      },
      () => settle('download'),
    );
  }, [view]);

  function screen(): VNode {
    if (mishap) return <MishapScreen mishap={mishap} hasMenu={!!name && !isAssigned(view)} onRetry={open} />;
    if (!name) return <MenuScreen cameFrom={cameFrom} onMishap={show} />;
    if (Shown) return <Shown path={path} />;
    return (
      <main class="screen overlay">
        <h1 class="loading">Loading…</h1>
      </main>
    );
  }

  return (
    <>
      <StorageNotice />
      {screen()}
    </>
  );
}
