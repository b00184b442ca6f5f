import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SETTLING_MS } from '../../../ui/double-tap';

/** Takes no tap for a moment, for buttons that appear under a thumb which may still be tapping. */
export function Settling(props: { class: string; children: ComponentChildren }): VNode {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return <div class={isSettled ? props.class : `${props.class} dig-settling`}>{props.children}</div>;
}
