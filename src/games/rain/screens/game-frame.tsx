import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { stopSpeaking } from '../../../platform/speech';
import type { GameTypes } from '../../../play/game';
import type { InPlay } from '../../../play/hooks';
import { PauseDialog, SlotNotice } from '../../../play/notices';
import { Screen } from '../../../ui/screen';
import { type Exit, TopBar } from '../../../ui/top-bar';
import './banner.css';
import './rain.css';

export interface GameFrameProps<T extends GameTypes> extends InPlay<T> {
  title: string;
  /** Names what shows, as the class `at-<step>`. Focus is placed again whenever it changes. */
  step: string;
  /** Where the back arrow leads, if anywhere. */
  back?: Exit;
  bar: ComponentChildren;
  inPause: ComponentChildren;
  children: ComponentChildren;
}

/** The bar and the pause of Rain, Storm and Build. */
export function GameFrame<T extends GameTypes>(props: GameFrameProps<T>): VNode {
  const { slot, run, title, step, back } = props;
  const isPaused = run.phase.value === 'paused';
  useLayoutEffect(() => stopSpeaking, [step]);
  return (
    <Screen title={title} class={`game rain at-${step}`} step={`${step}/${isPaused}`}>
      <h1 class="visually-hidden">{title}</h1>
      <TopBar back={back} onPause={run.isPlaying ? slot.pause : undefined}>
        {props.bar}
      </TopBar>
      {!isPaused && <SlotNotice slot={slot} />}
      {props.children}
      {isPaused && (
        <PauseDialog slot={slot} exit={back}>
          {props.inPause}
        </PauseDialog>
      )}
    </Screen>
  );
}
