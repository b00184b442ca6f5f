import type { VNode } from 'preact';
import { CopyBox } from '../../../ui/copy-box';
import { writeCode } from '../rules/code';
import type { State } from '../rules/rules';
import { writeLink } from '../rules/link';
import { readGhost, writeGhost } from '../rules/ghost';

/** The board's code and link and, after a win, the link that carries its ghost. */
export function Share({ state }: { state: State }): VNode {
  const address = (ghostText?: string): string =>
    location.origin + location.pathname + writeLink(state.board, ghostText);
  const ghostText = state.outcome === 'won' && writeGhost(state);
  return (
    <>
      <p>
        Board code: <b class="dig-code">{writeCode(state.board)}</b>
      </p>
      <CopyBox label="Board link" action="Copy board link" text={address()} />
      {ghostText &&
        ('problem' in readGhost(state.board, ghostText) ? (
          <p>This run is too long for a challenge link.</p>
        ) : (
          <>
            <p>Send a challenge, and a friend races your ghost.</p>
            <CopyBox label="Challenge link" action="Copy challenge" text={address(ghostText)} />
          </>
        ))}
    </>
  );
}
