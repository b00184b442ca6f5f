import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { counted } from '../../../core/text';
import { playSound } from '../../../platform/sound';
import { Onward } from '../../../play/onward';
import { Field } from '../../../ui/field';
import { useLook } from '../looks/use-look';
import { BAND_SHARE, DEEP_WATER, type DrawFlood, FLOOD_SECONDS, floodPainter } from '../view/flood';
import './flood.css';

interface FloodProps {
  points: number;
  button?: string;
  onDone(): void;
}

export function Flood({ points, button, onDone }: FloodProps): VNode {
  const ticks = useRef(0);
  const deepWater = useRef<HTMLElement>(null);
  const { bucket } = useLook(true);
  const drawFlood = useRef<DrawFlood | undefined>(undefined);
  useEffect(() => playSound('flood'), []);
  return (
    <div class="rain-flood" style={{ '--band': `${BAND_SHARE * 100}%` }}>
      <i ref={deepWater} style={{ background: DEEP_WATER }} />
      <Field
        running
        onResize={(size) => (drawFlood.current = floodPainter(size))}
        onDraw={(frame) => drawFlood.current?.(frame, deepWater.current, bucket)}
        onTick={() => ++ticks.current === FLOOD_SECONDS * TICKS_PER_SECOND && onDone()}
      />
      <div class="stack centered">
        <h2 id="rain-flooded" class="rain-banner">
          Flood! <small>{counted(points, 'point')}</small>
        </h2>
        <Onward label={button} about="rain-flooded" onGoOn={onDone} />
      </div>
    </div>
  );
}
