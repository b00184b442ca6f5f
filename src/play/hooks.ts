// What a game's screens use: its slot, its player's options, and the run in play.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { markInPlay } from '../platform/offline';
import { playSound } from '../platform/sound';
import { currentPlayer, type OptionsKind, optionsOf } from '../records/records';
import { announce } from '../ui/announce';
import type { GameTypes } from './game';
import type { Phase, Run } from './run';
import type { SlotKind } from './saved-runs';
import { Slot, type SlotOptions } from './slot';

/** Listens until the effect that calls it is cleaned up. */
function listening(listen: (signal: AbortSignal) => void): () => void {
  const controller = new AbortController();
  listen(controller.signal);
  return () => controller.abort();
}

/** A slot with its game in hand. */
export interface InPlay<T extends GameTypes> {
  slot: Slot<T>;
  run: Run<T>;
}

/** The current player's slot, once it is open. While another is being opened, the last one stays. */
export function useSlot<T extends GameTypes>(
  kind: SlotKind<T>,
  options: SlotOptions<T> = {},
): Slot<T> | undefined {
  const [opened, setOpened] = useState<Slot<T> | undefined>(undefined);
  useLayoutEffect(() => {
    const slot = new Slot(kind, options);
    const stop = listening((signal) => {
      void slot.open().then(() => {
        if (signal.aborted) return;
        setOpened(slot);
        addEventListener('focus', slot.catchUp, { signal });
        addEventListener('pagehide', slot.pause, { signal });
      });
    });
    return () => {
      stop();
      slot.pause();
    };
  }, [kind, options.id, currentPlayer().id]);
  // Its screen renders again as the game moves on.
  void opened?.run.value?.changes.value;
  return opened;
}

/** What a player last chose in a game, and a way to change some of it. */
export type PlayerOptions<Values> = Values & { change(change: Partial<Values>): void };

export function useOptions<Values extends object>(
  kind: OptionsKind<Values>,
): PlayerOptions<Values> | undefined {
  const playerId = currentPlayer().id;
  const stored = useMemo(() => optionsOf(kind, '', playerId), [playerId]);
  const [values, setValues] = useState<Values | undefined>(undefined);
  // Read once: a choice made in another tab must not change the game in this one.
  useLayoutEffect(() => void stored.read().then(setValues), [stored]);
  function change(part: Partial<Values>): void {
    setValues((now) => now && { ...now, ...part });
    void stored.change(part);
  }
  return values && { ...values, change };
}

interface PlayHandlers<T extends GameTypes> {
  /** Passes an event to the view. */
  show(event: T['event']): void;
  /** Sums up what the page shows of a state that changes between events. It renders again when this changes. */
  watch?(state: T['state']): string | number | boolean;
}

export interface Play {
  phase: Phase;
  /** For the Pause button, which shows only while there is something to pause. */
  pause?(): void;
  /** To spread over the `Field`. */
  field: { running: boolean; hidden: boolean; onTick(): void; hasInput(): boolean };
}

/** Runs the slot's game on this screen. It pauses on Escape, a hidden tab, lost focus and leaving. */
export function usePlay<T extends GameTypes>(slot: Slot<T>, run: Run<T>, handlers: PlayHandlers<T>): Play {
  void run.changes.value;
  const phase = run.phase.value;
  const { isPlaying } = run;
  const watched = useRef<unknown>(undefined);
  watched.current = handlers.watch?.(run.state);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    const release = markInPlay();
    const stop = listening((signal) => {
      const pauseIfHidden = (): unknown => document.hidden && slot.pause();
      pauseIfHidden();
      document.addEventListener('visibilitychange', pauseIfHidden, { signal });
      addEventListener('blur', slot.pause, { signal });
      addEventListener('keydown', (event) => isPauseKey(event) && slot.pause(), { signal });
    });
    return () => {
      stop();
      release();
      if (slot.run.peek() === run) slot.pause();
    };
  }, [run, isPlaying]);

  function onTick(): void {
    if (slot.run.peek() !== run) return;
    for (const event of slot.tick()) {
      const { sounds = [], say } = slot.game.feedback(event, run.state);
      for (const [name, options] of sounds) playSound(name, options);
      if (say) announce(say);
      handlers.show(event);
    }
    if (handlers.watch?.(run.state) !== watched.current) run.refresh();
  }

  return {
    phase,
    pause: isPlaying ? slot.pause : undefined,
    field: {
      running: phase === 'playing' || phase === 'finale',
      hidden: phase === 'paused',
      onTick,
      hasInput: () => run.waiting.length > 0 && run.phase.peek() === 'playing' && slot.run.peek() === run,
    },
  };
}

function isPauseKey(event: KeyboardEvent): boolean {
  if (event.key !== 'Escape' || event.repeat) return false;
  // Or the same press would close the dialog that it opens.
  event.preventDefault();
  return true;
}

/** Listens for a game's input only while it is being played, and afresh when `inputs` change. */
export function useInput(play: Play, listen: (signal: AbortSignal) => void, inputs: unknown[] = []): void {
  const isLive = play.phase === 'playing';
  useLayoutEffect(() => (isLive ? listening(listen) : undefined), [isLive, ...inputs]);
}
