import type { ComponentChildren, VNode } from 'preact';
import type { Pace } from '../../../learning/lesson';
import { useOptions } from '../../../play/hooks';
import { currentPlayer, optionsOf } from '../../../records/records';
import { ReadAloud, useCanSpeak } from '../../../ui/read-aloud';
import { Switch } from '../../../ui/switch';
import { useStored } from '../../../ui/use-stored';
import { OPTIONS } from '../options';
import { dropsWait } from '../rules/tuning';
import './start-panel.css';

/** Whether the player has each waiting word read aloud. */
export function useReadsWords(): boolean {
  const stored = optionsOf(OPTIONS);
  return useStored(stored.read, [stored], [currentPlayer().id])?.readsWords ?? false;
}

interface StartPanelProps {
  eyebrow: string;
  /** Its end is in large type. */
  heading: [start: string, end: string];
  button: string;
  advice: string;
  pace: Pace;
  /** How to play where drops wait. */
  untimedHelp?: string;
  onStart(): void;
  /** What else this mode offers. */
  children: ComponentChildren;
}

export function StartPanel(props: StartPanelProps): VNode {
  const { eyebrow, heading, pace, untimedHelp = 'One drop waits at a time.' } = props;
  const options = useOptions(OPTIONS);
  const advice = `${dropsWait(pace) ? untimedHelp : 'Steer with ← → or drag.'} ${props.advice}`;
  return (
    <div class="overlay">
      <div class="panel rain-start">
        <div class="stack centered">
          <p key={eyebrow} class="rain-eyebrow">
            {eyebrow}
          </p>
          <h2 key={heading.join()} id="rain-prompt">
            {heading[0]} <strong>{heading[1]}</strong>
          </h2>
          <button
            class="button primary rain-go"
            data-focus
            aria-describedby="rain-prompt"
            onClick={props.onStart}
          >
            {props.button}
          </button>
          <p class="quiet" aria-live="polite">
            <span key={advice}>{advice}</span>
          </p>
        </div>
        <div class="stack rain-options">
          {useCanSpeak() && (
            <div class="row centered">
              <ReadAloud text={heading.join(' ')} />
              {dropsWait(pace) && options && (
                <Switch
                  label="Say each word"
                  on={options.readsWords}
                  onChange={(readsWords) => options.change({ readsWords })}
                />
              )}
            </div>
          )}
          {props.children}
        </div>
      </div>
    </div>
  );
}
