import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { playSound } from '../../../platform/sound';
import { Field } from '../../../ui/field';
import { drawFlood, FLOOD_SECONDS } from '../view/flood';

export function Flood({ points, onDone }: { points: number; onDone(): void }): VNode {
  const ticks = useRef(0);
  useEffect(() => playSound('flood'), []);
  return (
    <div class="rain-flood">
      <Field
        running
        onDraw={drawFlood}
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
