import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { playSound } from '../../../platform/sound';
import { Field } from '../../../ui/field';
import { DEEP_WATER, drawFlood, FLOOD_SECONDS } from '../view/flood';

export function Flood({ points, onDone }: { points: number; onDone(): void }): VNode {
  const ticks = useRef(0);
  const deepWater = useRef<HTMLElement>(null);
  useEffect(() => playSound('flood'), []);
  return (
    <div class="rain-flood">
      <i ref={deepWater} style={{ background: DEEP_WATER }} />
      <Field
        running
        onDraw={(frame) => drawFlood(frame, deepWater.current)}
        onTick={() => ++ticks.current === FLOOD_SECONDS * TICKS_PER_SECOND && onDone()}
      />
      <div class="stack centred">
        <h2 id="rain-flooded" class="rain-banner">
          Flood! <small>{points} points</small>
        </h2>
        <button class="button primary" data-focus aria-describedby="rain-flooded" onClick={onDone}>
          Continue
        </button>
      </div>
    </div>
  );
}
