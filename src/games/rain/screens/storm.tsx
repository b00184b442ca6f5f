import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { afterFrame } from '../../../platform/after-frame';
import { playSound } from '../../../platform/sound';
import { speak } from '../../../platform/speech';
import type { StageSize } from '../../../platform/stage';
import { announce } from '../../../ui/announce';
import { Field } from '../../../ui/field';
import { useSettings } from '../../../ui/use-settings';
import { actionQueue, chooseByKeys, steerByKeys, steerByPointer } from '../input/controls';
import { bucketLaneAt, type FieldSize, layoutOf } from '../rules/geometry';
import { isWon, type Landing, type Level, levelRules, nextDrop } from '../rules/level';
import { Scene } from '../view/scene';
import { describeLanding } from '../wording';
import { driftClouds, Scenery } from './scenery';
import { SpillNote } from './spill-note';
import { UntimedButtons } from '../input/untimed-buttons';
import type { GameInHand } from './use-game';

const SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND;

interface StormProps {
  hand: GameInHand;
  paused: boolean;
  /** The rain goes on for a moment after a level ends. */
  isEnding: boolean;
  readsWords: boolean;
  onSize(field: FieldSize): void;
  onScore(): void;
  /** Called on every tick after the level has ended. */
  onEndingTick(): void;
  onOver(play: Level): void;
}

function soundLanding({ drop, isCaught }: Landing, water: number): void {
  if (!isCaught) playSound('splash', { volume: 0.15, rate: 0.7 });
  else if (drop.isRight) playSound('splash', { rate: 0.85 + water * 0.06 });
  else playSound('spill');
}

/** The field in play: input goes to the rules, and what they report goes to picture, sound and storage. */
export function Storm(props: StormProps): VNode {
  const { hand, paused, isEnding } = props;
  const { game } = hand;
  const play = game.stage.name === 'playing' ? game.stage.play : undefined;
  const isLive = play !== undefined && !paused;
  const { textScale } = useSettings();
  const stage = useRef<HTMLDivElement>(null);
  const clouds = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<StageSize | undefined>(undefined);
  const [spilled, setSpilled] = useState<string | undefined>(undefined);
  const queue = useMemo(actionQueue, [play]);
  const field = useMemo(
    () => size && { width: size.width, height: size.height, textScale },
    [size, textScale],
  );
  const scene = useMemo(() => field && size && new Scene(layoutOf(field), size.density), [field]);

  /** A level that is over has been saved as such. */
  function saveInPlay(): void {
    if (play && !levelRules.isOver(play)) hand.save();
  }

  function tell(level: Level, news: string): void {
    const word = level.pace === 'untimed' && !levelRules.isOver(level) ? nextDrop(level)?.word : undefined;
    announce(word ? `${news} Next word: ${word}.` : news);
    if (word && props.readsWords) speak(word);
  }

  useLayoutEffect(() => {
    if (!field) return;
    props.onSize(field);
    queue.push({ type: 'resize', field });
    if (!isLive || !stage.current) return;
    const listening = new AbortController();
    if (play.pace === 'untimed') chooseByKeys(queue, listening.signal);
    else {
      steerByKeys(queue, listening.signal);
      steerByPointer(queue, stage.current, (x) => bucketLaneAt(layoutOf(field), x), listening.signal);
    }
    addEventListener('pagehide', saveInPlay, { signal: listening.signal });
    return () => listening.abort();
  }, [field, queue, isLive]);

  useLayoutEffect(() => {
    setSpilled(undefined);
    if (!isLive) return;
    tell(play, '');
    // Pausing or leaving saves the very tick.
    return saveInPlay;
  }, [play, isLive]);

  function tick(): void {
    if (!play) return props.onEndingTick();
    if (levelRules.isOver(play)) return void queue.take();
    const [waterBefore, wasHolding] = [play.water, play.holdTicks > 0];
    const [landing] = levelRules.step(play, queue.take());
    if (landing) {
      scene?.land(play, landing, play.water - waterBefore);
      soundLanding(landing, play.water);
      if (landing.isCaught || play.pace === 'untimed') tell(play, describeLanding(landing, play.water));
      setSpilled(landing.isCaught && !landing.drop.isRight ? landing.drop.word : undefined);
      if (landing.isCaught || play.pace === 'untimed') props.onScore();
    } else if (wasHolding && play.holdTicks === 0) setSpilled(undefined);
    if (levelRules.isOver(play)) {
      if (isWon(play)) scene?.celebrate();
      props.onOver(play);
    } else if (landing || play.tick % SAVE_EVERY_TICKS === 0) afterFrame(saveInPlay);
  }

  return (
    <div
      ref={stage}
      class="rain-storm"
      role="group"
      aria-label="The storm"
      data-focus={(play && play.pace !== 'untimed') || undefined}
    >
      <Scenery level={game.level} size={size} clouds={clouds} />
      <Field
        running={isLive || isEnding}
        hidden={paused}
        onResize={setSize}
        onTick={tick}
        hasInput={() => isLive && !queue.isEmpty()}
        onDraw={(frame) => {
          driftClouds(clouds, frame);
          scene?.draw(frame, game, isLive || isEnding);
        }}
        peek={() => game}
      />
      {play && !paused && spilled && <SpillNote word={spilled} play={play} />}
      {play?.pace === 'untimed' && (
        <UntimedButtons
          word={paused ? undefined : nextDrop(play)?.word}
          onChoose={(catches) => queue.push({ type: 'choose', catches })}
        />
      )}
    </div>
  );
}
