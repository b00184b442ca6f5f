import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readLink, writeLink } from '../rules/link';

/** Takes a code or a whole link: an installed app on an iPad cannot be opened by a link. */
export function CodeForm(): VNode {
  const [problem, setProblem] = useState<string | undefined>(undefined);
  function open(event: SubmitEvent): void {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get('code');
    const { board, ghostText, problem: fault } = readLink(String(typed));
    setProblem(board ? undefined : fault);
    if (board) location.hash = writeLink(board, ghostText);
  }
  return (
    <form class="dig-code-form" onSubmit={open}>
      <label class="quiet" for="dig-code">
        Board code or link
      </label>
      <input
        id="dig-code"
        name="code"
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button class="button">Open</button>
      {problem && (
        <p class="alarm" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
