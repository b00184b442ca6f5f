import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { findLink } from '../link';
import { AssignmentList } from './assignment-list';
import './student.css';

/** Where a link is pasted, as an installed app never gets links that are tapped elsewhere. */
export function LinkBox({ route, problem }: { route: string; problem?: string }): VNode {
  const [text, setText] = useState('');
  const [hint, setHint] = useState('');
  function open(pasted: string): void {
    const link = findLink(pasted);
    if (!link) return setHint('That is not an assignment link. Copy the whole link from your teacher.');
    const address = `#/${link.route ?? route}/${link.code}`;
    setHint(address === location.hash ? 'That is the same link again.' : '');
    location.hash = address;
  }
  const title = problem ? 'This link does not work' : 'Open your assignment';
  return (
    <Screen title={title} class="page link-box">
      {!problem && <TopBar back="#/" />}
      <div class="panel stack centered">
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <path d="M24 3c8 12 15 19 15 27a15 15 0 01-30 0c0-8 7-15 15-27z" />
          <path d={`M19 28v1m10-1v1m-11 ${problem ? '9q6-5' : '6q6 5'} 12 0`} />
        </svg>
        <h1>{title}</h1>
        {problem && <p class="alarm">{problem}</p>}
        <label class="stack">
          Paste your teacher’s link
          <input
            type="text"
            inputMode="url"
            autocapitalize="off"
            autocomplete="off"
            data-focus={problem ? undefined : ''}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && open(text)}
          />
        </label>
        <button class="button primary" onClick={() => open(text)}>
          Open
        </button>
        <p class="alarm" role="alert">
          {hint}
        </p>
        {!problem && <AssignmentList />}
      </div>
    </Screen>
  );
}
