import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { counted } from '../../../core/text';
import { playSound } from '../../../platform/sound';
import { Field } from '../../../ui/field';
import { useLook } from '../looks/use-look';
import { BAND_SHARE, DEEP_WATER, FLOOD_SECONDS, floodPainter } from '../view/flood';
import './flood.css';

interface FloodProps {
  points: number;
  button?: string;
  onDone(): void;
}

export function Flood({ points, button = 'Continue', onDone }: FloodProps): VNode {
  const ticks = useRef(0);
  const deepWater = useRef<HTMLElement>(null);
  const { bucket } = useLook(true);
  const drawFlood = useMemo(floodPainter, []);
  useEffect(() => playSound('flood'), []);
  return (
    <div class="rain-flood" style={{ '--band': `${BAND_SHARE * 100}%` }}>
      <i ref={deepWater} style={{ background: DEEP_WATER }} />
      <Field
        running
        onDraw={(frame) => drawFlood(frame, deepWater.current, bucket)}
        onTick={() => ++ticks.current === FLOOD_SECONDS * TICKS_PER_SECOND && onDone()}
      />
      <div class="stack centered">
        <h2 id="rain-flooded" class="rain-banner">
          Flood! <small>{counted(points, 'point')}</small>
        </h2>
        <button class="button primary" data-focus aria-describedby="rain-flooded" onClick={onDone}>
          {button}
        </button>
      </div>
    </div>
  );
}
