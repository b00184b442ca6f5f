// What every game says about its game in progress, in the same words.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog';
import { type Exit, ExitButton } from '../ui/top-bar';
import type { GameTypes } from './game';
import { hasBegun } from './saved-runs';
import type { Notice, Slot } from './slot';
import './notices.css';

const NOTICES: Record<Notice, string> = {
  'caught-up': 'This game went on in another tab. Here is where it stands now.',
  'went-elsewhere': 'That game went on in another tab, and ended there.',
};

/** Says why the game on screen has changed. */
export function SlotNotice<T extends GameTypes>({ slot }: { slot: Slot<T> }): VNode | undefined {
  const notice = slot.notice.value;
  return (
    notice && (
      <p class="play-notice" role="alert">
        {NOTICES[notice]}
      </p>
    )
  );
}

/** A way to each of the slot's other unfinished games. */
export function OtherGames<T extends GameTypes>({ slot }: { slot: Slot<T> }): VNode {
  const others = slot.others.value;
  const { save, rules } = slot.game;
  const buttons = useMemo(
    () =>
      others.map((saved) => {
        const { state } = save.format.read(saved);
        return (
          hasBegun(saved) &&
          !rules.isOver(state) && (
            <button key={saved.id} class="button" onClick={() => slot.switchTo(saved.id)}>
              Your other game: {save.describe(state)}
            </button>
          )
        );
      }),
    [others],
  );
  return <>{buttons}</>;
}

interface PauseDialogProps<T extends GameTypes> {
  slot: Slot<T>;
  /** Where Save and leave leads, if anywhere. */
  exit?: Exit;
  children?: ComponentChildren;
}

export function PauseDialog<T extends GameTypes>({ slot, exit, children }: PauseDialogProps<T>): VNode {
  return (
    <Dialog title="Paused" onClose={slot.resume}>
      <SlotNotice slot={slot} />
      <button class="button primary" data-focus onClick={slot.resume}>
        Resume
      </button>
      {children}
      {exit && <ExitButton to={exit}>Save and leave</ExitButton>}
      <OtherGames slot={slot} />
    </Dialog>
  );
}

interface NewGameButtonProps {
  /** What becomes of this game. */
  warning: string;
  /** On the button that goes ahead. */
  confirm: string;
  onConfirm(): void;
}

export function NewGameDialog(props: NewGameButtonProps & { onKeep(): void }): VNode {
  return (
    <Dialog title="Start a new game?" onClose={props.onKeep}>
      <p>{props.warning}</p>
      <button class="button primary" onClick={props.onConfirm}>
        {props.confirm}
      </button>
      <button class="button" data-focus onClick={props.onKeep}>
        Keep this game
      </button>
    </Dialog>
  );
}

/** Asks first, as a stray tap would end a long game. */
export function NewGameButton({ warning, confirm, onConfirm }: NewGameButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  function goAhead(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <button class="button" onClick={() => setAsking(true)}>
        New game
      </button>
      {isAsking && (
        <NewGameDialog {...{ warning, confirm }} onConfirm={goAhead} onKeep={() => setAsking(false)} />
      )}
    </>
  );
}
