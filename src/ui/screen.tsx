import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** In a frame, the keyboard belongs to the page around it until the player clicks or tabs in. */
export function mayTakeFocus(): boolean {
  return window.top === window || document.hasFocus();
}

/** Focuses what is marked `data-focus` in `container`, or else its heading. */
export function focusFirst(container: HTMLElement | null): void {
  if (!mayTakeFocus()) return;
  const marked = container?.querySelector<HTMLElement>('[data-focus]');
  const target = marked ?? container?.querySelector<HTMLElement>('h1, h2');
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

interface ScreenProps {
  title: string;
  /** `page` scrolls like a document and `game` fills the window; add the class of a theme. */
  class: string;
  style?: Record<string, string>;
  /** Focus is placed again whenever this changes. */
  step?: string;
  children: ComponentChildren;
}

export function Screen({ title, class: className, style, step, children }: ScreenProps): VNode {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title;
    scrollTo(0, 0);
    if (!main.current?.querySelector('dialog[open]')) focusFirst(main.current);
  }, [title, step]);
  return (
    <main ref={main} class={`screen ${className}`} style={style}>
      {children}
    </main>
  );
}
