import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { StepFrame } from '../../course/step-frame';
import type { Lesson } from '../../learning/lesson';
import { currentPlayer } from '../../records/records';
import { MAX_NICKNAME_LETTERS, tidyNickname } from '../turn-in';

interface NamePageProps {
  lesson: Lesson;
  /** Under an earlier release, which asked for the name last. */
  isBegun: boolean;
  owner: ComponentChildren;
  onName(name: string): void;
}

/** The name is chosen before anything is played, and then belongs to that go. */
export function NamePage({ lesson, isBegun, owner, onName }: NamePageProps): VNode {
  const [typed, setTyped] = useState(currentPlayer().name);
  const [isMissed, setMissed] = useState(false);
  const name = tidyNickname(typed);
  const start = (): void => (name ? onName(name) : setMissed(true));
  return (
    <StepFrame title={lesson.title} step="name" unit={lesson.studied[0]?.unit}>
      <div class="panel stack centered step-panel step-narrow">
        <h2>{isBegun ? 'Did you start this one?' : 'Who’s playing?'}</h2>
        {isBegun && <p>If someone else did, press Not me for a fresh start.</p>}
        <label class="stack">
          <b>Your name</b>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="words"
            maxLength={MAX_NICKNAME_LETTERS}
            data-focus
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), start())}
          />
        </label>
        <p key={String(isMissed)} class={isMissed ? 'alarm' : 'quiet'} role={isMissed ? 'alert' : undefined}>
          Type the first and last name that your teacher knows you by. It can’t be changed later.
        </p>
        <button class="button primary" onClick={start}>
          {isBegun ? 'Yes, go on' : 'Start'}
        </button>
        {owner}
      </div>
    </StepFrame>
  );
}
