import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { markInPlay } from '../platform/in-play';
import { Dialog } from './dialog';

export interface Pause {
  paused: boolean;
  pause(): void;
  resume(): void;
  /** For a resume that must first wait: what it returns does nothing if the player has left meanwhile. */
  planResume(): () => void;
}

/** While `inPlay`, pauses on Escape, a hidden tab or lost focus, and keeps updates waiting. */
export function usePause(inPlay: boolean, startPaused = false): Pause {
  const [paused, setPaused] = useState(startPaused);
  const pauseCount = useRef(0);
  const resume = (): void => setPaused(false);
  function pause(): void {
    pauseCount.current++;
    setPaused(true);
  }
  function planResume(): () => void {
    const planned = pauseCount.current;
    return () => {
      if (pauseCount.current === planned) resume();
    };
  }
  useLayoutEffect(() => {
    if (!inPlay) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('blur', pause, options);
    const pauseIfHidden = (): unknown => document.hidden && pause();
    document.addEventListener('visibilitychange', pauseIfHidden, options);
    pauseIfHidden();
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
      resume();
    };
  }, [inPlay]);
  return { paused: paused && inPlay, pause, resume, planResume };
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
