import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { stopSpeaking } from '../../../platform/speech';
import { PauseDialog, SlotNotice } from '../../../play/notices';
import { ReadAloud } from '../../../ui/read-aloud';
import { Screen } from '../../../ui/screen';
import { type Exit, ExitButton, TopBar } from '../../../ui/top-bar';
import { promptText } from '../words';
import { type FieldProps, type LevelGame, RainField } from './rain-field';
import { type Figure, Scoreboard } from './scoreboard';
import './banner.css';
import './rain.css';
import './start-panel.css';

/** Letters beyond which a meaning is set small, or it would overflow the bar. */
const LONG_MEANING = 22;

interface GameFrameProps<T extends LevelGame> extends FieldProps<T> {
  title: string;
  /** Names what shows. Focus is placed again whenever it changes. */
  step: string;
  figures: Figure[];
  /** Where the back arrow leads, if anywhere. */
  back?: Exit;
  /** Beside the meaning, where it covers no drop. */
  offer?: ComponentChildren;
  /** Takes the meaning's place in the pause. */
  hint?: ComponentChildren;
  /** In the pause: ways out of a level that is too fast, such as another pace. */
  waysOut: ComponentChildren;
  /** Over the field. */
  children: ComponentChildren;
}

/** The bar, the field and the pause. */
export function GameFrame<T extends LevelGame>(props: GameFrameProps<T>): VNode {
  const { slot, run, title, step, prompt, back } = props;
  const isPaused = run.phase.value === 'paused';
  useLayoutEffect(() => stopSpeaking, [step]);
  const meaning = (
    <span key={promptText(prompt)}>
      <span class="rain-noun">{prompt.kind}</span> meaning <b>“{prompt.meaning}”</b>
    </span>
  );
  return (
    <Screen title={title} class={`game rain at-${step}`} step={`${step}/${isPaused}`}>
      <h1 class="visually-hidden">{title}</h1>
      <TopBar back={back} onPause={run.isPlaying ? slot.pause : undefined}>
        <Scoreboard figures={props.figures} />
        <div class={`rain-reminder ${prompt.meaning.length > LONG_MEANING ? 'is-long' : ''}`}>
          {run.isPlaying && meaning}
          {props.offer}
        </div>
      </TopBar>
      {!isPaused && <SlotNotice slot={slot} />}
      <div class="stage">
        <RainField {...props} />
        {props.children}
      </div>
      {isPaused && (
        <PauseDialog slot={slot}>
          {props.hint || (
            <p class="row">
              {meaning} <ReadAloud text={promptText(prompt)} />
            </p>
          )}
          {props.waysOut}
          {back && <ExitButton to={back}>Save and leave</ExitButton>}
        </PauseDialog>
      )}
    </Screen>
  );
}
