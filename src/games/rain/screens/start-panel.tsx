import type { ComponentChildren, VNode } from 'preact';
import { Switch } from '../../../ui/switch';
import type { State } from '../rules/rules';
import { FULL_BUCKET } from '../rules/tuning';
import { wayOf } from '../ways';
import { nounFor, promptFor } from '../wording';
import { ReadAloud, useCanSpeak } from '../../../ui/read-aloud';

interface StartPanelProps {
  title: string;
  state: State;
  readsWords: boolean;
  onReadsWords(readsWords: boolean): void;
  /** The button has been pressed, and the words are still on their way. */
  isAwaited: boolean;
  onStart(): void;
  /** What else this mode offers. */
  children?: ComponentChildren;
}

/** Tells the meaning alone: the part is for the player to know. */
export function StartPanel({
  title,
  state,
  readsWords,
  onReadsWords,
  isAwaited,
  onStart,
  children,
}: StartPanelProps): VNode {
  const way = wayOf(state.pace);
  const canSpeak = useCanSpeak();
  const advice = isAwaited
    ? 'The clouds are gathering…'
    : `${way.howTo} Hold ${FULL_BUCKET} drops to win. A wrong word spills one.`;
  return (
    <div class="overlay">
      <div class="panel rain-start">
        <div class="stack centered">
          <p key={state.level} class="rain-eyebrow">
            {title} · Level {state.level}
          </p>
          <h2 key={state.part.id} id="rain-prompt">
            Catch words with the {nounFor(state.part)} meaning <strong>“{state.part.meaning}”</strong>
          </h2>
          <button class="button primary rain-go" data-focus aria-describedby="rain-prompt" onClick={onStart}>
            Make It Rain
          </button>
          <p class="quiet" aria-live="polite">
            <span key={advice}>{advice}</span>
          </p>
        </div>
        <div class="stack rain-options">
          {canSpeak && (
            <div class="row centered">
              <ReadAloud text={promptFor(state.part)} />
              {way.waitingWord && <Switch label="Say each word" on={readsWords} onChange={onReadsWords} />}
            </div>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}
