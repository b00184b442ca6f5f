import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { markInPlay } from '../platform/in-play';
import { Dialog } from './dialog';

export interface Pause {
  paused: boolean;
  pause(): void;
  resume(): void;
}

/** While `inPlay`, pauses on Escape, a hidden tab or lost focus, and keeps updates waiting. */
export function usePause(inPlay: boolean, startPaused = false): Pause {
  const [paused, setPaused] = useState(startPaused);
  const pause = (): void => setPaused(true);
  useLayoutEffect(() => {
    if (!inPlay) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('blur', pause, options);
    document.addEventListener('visibilitychange', () => document.hidden && pause(), options);
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape' || event.repeat) return;
        // Or the same press would close the dialog that it opens.
        event.preventDefault();
        pause();
      },
      options,
    );
    const release = markInPlay();
    return () => {
      listening.abort();
      release();
      setPaused(false);
    };
  }, [inPlay]);
  return { paused: paused && inPlay, pause, resume: () => setPaused(false) };
}

export function PauseDialog({
  onResume,
  children,
}: {
  onResume: () => void;
  children?: ComponentChildren;
}): VNode {
  return (
    <Dialog title="Paused" onClose={onResume}>
      <button class="button primary" data-focus onClick={onResume}>
        Resume
      </button>
      {children}
    </Dialog>
  );
}
