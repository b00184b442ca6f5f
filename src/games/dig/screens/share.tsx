import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CopyBox } from '../../../ui/copy-box';
import { Dialog } from '../../../ui/dialog';
import { useLoaded } from '../../../ui/use-loaded';
import { readHistory } from '../history';
import type { BoardId } from '../rules/board';
import { writeCode } from '../rules/code';
import { readGhost } from '../rules/ghost';
import { writeLink } from '../rules/link';
import { timeText } from '../wording';

interface ShareProps {
  board: BoardId;
  /** The run that has just been won. */
  ghostText?: string;
}

/** A challenge for the run just won and for the player's best, and then the bare board's code and link. */
export function Share({ board, ghostText }: ShareProps): VNode {
  const best = useLoaded(() => readHistory(board), [])?.best;
  const address = (ghost?: string): string => location.origin + location.pathname + writeLink(board, ghost);
  const challenge = (ghost: string, line: string, label: string, action: string): VNode =>
    'problem' in readGhost(board, ghost) ? (
      <p>That run is too long for a challenge link.</p>
    ) : (
      <>
        <p>{line}</p>
        <CopyBox {...{ label, action }} text={address(ghost)} />
      </>
    );
  return (
    <>
      {ghostText &&
        challenge(
          ghostText,
          'Send a challenge, and a friend races your ghost.',
          'Challenge link',
          'Copy challenge',
        )}
      {best &&
        best.ghost !== ghostText &&
        challenge(
          best.ghost,
          `Send your best run (${timeText(best.seconds)}) for a friend to race.`,
          'Best run link',
          'Copy best run',
        )}
      <p>
        Board code:{' '}
        <b class="dig-code" translate={false}>
          {writeCode(board)}
        </b>
      </p>
      <CopyBox label="Board link" action="Copy board link" text={address()} />
    </>
  );
}

export function ShareButton({ children, ...shared }: ShareProps & { children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        {children}
      </button>
      {isOpen && (
        <Dialog title="Share this board" onClose={() => setOpen(false)}>
          <Share {...shared} />
          <button class="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
