import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Longer than a double tap: the thumb has been drumming on the pad. */
const DEAF_MS = 600;

/** Takes no tap for a moment, for buttons that appear under a thumb which may still be tapping. */
export function Settling(props: { class: string; children: ComponentChildren }): VNode {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(true), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  return <div class={isSettled ? props.class : `${props.class} dig-settling`}>{props.children}</div>;
}
