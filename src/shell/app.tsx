import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { guideOf } from '../course/guide';
import { GUIDE } from '../games/guide';
import { DownloadError } from '../ui/lazy';
import { StorageNotice } from '../ui/storage-notice';
import { MenuScreen } from './menu-screen';
import { type Mishap, MishapScreen } from './mishap-screen';
import { currentRoute, doorOf, goToJourney, isAssigned, pageOf } from './routes';

const guide = guideOf(() => goToJourney());

interface View {
  name: string;
  path: string;
  /** The route before this one, whose link the menu focuses. */
  cameFrom?: string;
  mishap?: Mishap;
}

/** Refusals by the browser, and faults of the extensions that schools install, are no reason to stop a game. */
function isOurFault(error: unknown): boolean {
  return (
    error instanceof Error &&
    !(error instanceof DOMException) &&
    !/extension:|webkit-masked/.test(error.stack ?? '')
  );
}

export function App(): VNode {
  const [view, setView] = useState<View>(currentRoute);
  const { name, path, cameFrom, mishap } = view;
  const show = (trouble: Mishap): void => setView((now) => ({ ...now, mishap: trouble }));

  const [, recover] = useErrorBoundary((error) => {
    if (error instanceof DownloadError) return show('download');
    console.error(error);
    show('error');
  });
  function open(): void {
    recover();
    setView((before) => ({ ...currentRoute(), cameFrom: doorOf(before) }));
  }

  useLayoutEffect(() => {
    addEventListener('hashchange', open);
    addEventListener('error', ({ error }) => isOurFault(error) && show('error'));
    addEventListener('unhandledrejection', ({ reason }) => isOurFault(reason) && show('error'));
  }, []);

  function screen(): VNode {
    const Page = pageOf(view);
    if (!mishap && !name) return <MenuScreen cameFrom={cameFrom} />;
    if (!mishap && Page) return <Page path={path} />;
    return <MishapScreen mishap={mishap ?? 'unknown'} hasMenu={!!name && !isAssigned(view)} onRetry={open} />;
  }

  return (
    <GUIDE.Provider value={guide}>
      <StorageNotice />
      {screen()}
    </GUIDE.Provider>
  );
}
