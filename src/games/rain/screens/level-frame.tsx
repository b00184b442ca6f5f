import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { speak } from '../../../platform/speech';
import { type Figure, Figures } from '../../../play/figures';
import type { GameTypes } from '../../../play/game';
import { announce } from '../../../ui/announce';
import { ReadAloud } from '../../../ui/read-aloud';
import { AnswerButtons } from '../input/answer-buttons';
import { chooseByKeys } from '../input/controls';
import { layoutOf } from '../rules/geometry';
import { type Action, isAnnouncing, type Level, waitingWord } from '../rules/level';
import type { RainEvent, Sight } from '../rules/rules';
import { dropsWait } from '../rules/tuning';
import type { Landmark } from '../view/landmarks';
import { Scene } from '../view/scene';
import { type Prompt, promptText } from '../words';
import { GameFrame, type GameFrameProps } from './game-frame';
import { SpillNote } from './spill-note';
import { useReadsWords } from './start-panel';
import { Street } from './street';
import './bar.css';

/** Letters beyond which a meaning is set small, or it would overflow the bar. */
const LONG_MEANING = 22;

type LevelGame = GameTypes & { action: Action; event: RainEvent };

export interface LevelExtras {
  landmark?: Landmark;
  /** Beside the meaning, where it covers no drop. */
  offer?: ComponentChildren;
  /** Takes the meaning's place in the pause. */
  hint?: ComponentChildren;
}

interface LevelFrameProps<T extends LevelGame> extends Omit<GameFrameProps<T>, 'bar'>, LevelExtras {
  sightOf(state: T['state']): Sight;
  prompt: Prompt;
  figures: Figure[];
}

/** A game that is played in levels of drops, each under one meaning. Its children lie over the field. */
export function LevelFrame<T extends LevelGame>(props: LevelFrameProps<T>): VNode {
  const { slot, run, sightOf, prompt, landmark } = props;
  const readsWords = useReadsWords();
  void run.changes.value;
  const { level, play, isInPlay } = sightOf(run.state);
  const waits = isInPlay && !!play && dropsWait(play.pace);
  const live = run.phase.value === 'playing' ? play : undefined;
  const word = live && waitingWord(live);

  function readAloud(from: Level): void {
    const text = [isAnnouncing(from) && promptText(prompt), waitingWord(from)].filter(Boolean).join('. ');
    if (text && readsWords && dropsWait(from.pace)) speak(text);
  }
  useLayoutEffect(() => {
    if (!live) return;
    announce(`${isAnnouncing(live) ? `${promptText(prompt)}. ` : ''}${word ? `Next word: ${word}.` : ''}`);
    readAloud(live);
  }, [live]);

  // A note lasts while the rain holds or, where drops wait, until the next answer.
  const caught = live?.caught.at(-1) && (live.holdTicks > 0 || word) && live.drops[live.caught.length - 1];
  const overStreet = (
    <>
      {live && isAnnouncing(live) && (
        <p key={prompt.meaning} class="rain-meaning">
          Now catch the {prompt.kind} meaning <strong>“{prompt.meaning}”</strong>
        </p>
      )}
      {live && caught && !caught.isRight && <SpillNote drop={caught} play={live} />}
      {waits && <AnswerButtons word={word} act={run.act} />}
    </>
  );
  const meaning = (
    <span key={promptText(prompt)}>
      <span class="rain-noun">{prompt.kind}</span> meaning <b>“{prompt.meaning}”</b>
    </span>
  );
  const bar = (
    <>
      <Figures figures={props.figures} />
      <div class={`rain-reminder ${prompt.meaning.length > LONG_MEANING ? 'is-long' : ''}`}>
        {run.isPlaying && meaning}
        {props.offer}
      </div>
    </>
  );
  const reminder = props.hint || (
    <p class="row">
      {meaning} <ReadAloud text={promptText(prompt)} />
    </p>
  );
  return (
    <GameFrame {...props} bar={bar} inPause={[reminder, props.inPause]}>
      <div class="stage">
        <Street
          {...{ slot, run, level, landmark, waits }}
          sceneFor={(field, density) => new Scene(layoutOf(field), density, sightOf)}
          onPlay={(field, signal) => {
            run.act({ type: 'resize', field });
            if (waits) chooseByKeys(run.act, signal);
          }}
          onEvent={(event) => event.type === 'landed' && readAloud(event.play)}
          watch={(state) => sightOf(state).play?.holdTicks === 0}
        >
          {() => overStreet}
        </Street>
        {props.children}
      </div>
    </GameFrame>
  );
}
