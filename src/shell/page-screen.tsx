import type { ComponentChildren, VNode } from 'preact';
import { Screen } from '../ui/screen';
import { TopBar } from '../ui/top-bar';
import './pages.css';

interface PageProps {
  title: string;
  back?: string;
  children: ComponentChildren;
}

/** The frame that Results, Settings and Privacy share. */
export function PageScreen({ title, back = '#/', children }: PageProps): VNode {
  return (
    <Screen title={`${title} · Rainy Day Arcade`} class="night pages">
      <TopBar back={back}>
        <h1>{title}</h1>
      </TopBar>
      <div class="content stack">{children}</div>
    </Screen>
  );
}

export function Section({ title, children }: Omit<PageProps, 'back'>): VNode {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
