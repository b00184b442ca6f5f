import type { ComponentChildren, VNode } from 'preact';
import type { Pace } from '../../../learning/lesson';
import type { PlayerOptions } from '../../../play/hooks';
import { ReadAloud, useCanSpeak } from '../../../ui/read-aloud';
import { Switch } from '../../../ui/switch';
import type { RainOptions } from '../options';
import { dropsWait } from '../rules/tuning';

interface StartPanelProps {
  eyebrow: string;
  /** Its end is in large type. */
  heading: [start: string, end: string];
  button: string;
  advice: string;
  pace: Pace;
  options: PlayerOptions<RainOptions>;
  onStart(): void;
  /** What else this mode offers. */
  children: ComponentChildren;
}

export function StartPanel(props: StartPanelProps): VNode {
  const { eyebrow, heading, pace, options } = props;
  const advice = `${dropsWait(pace) ? 'One drop waits at a time.' : 'Steer with ← → or drag.'} ${props.advice}`;
  const onChange = (readsWords: boolean): void => options.change({ readsWords });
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
              {dropsWait(pace) && (
                <Switch label="Say each word" on={options.readsWords} onChange={onChange} />
              )}
            </div>
          )}
          {props.children}
        </div>
      </div>
    </div>
  );
}
