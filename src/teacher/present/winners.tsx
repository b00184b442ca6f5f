import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { type Layout, layoutOf } from '../../games/rain/rules/geometry';
import { drawStrike, makeStrike, type Strike } from '../../games/rain/view/lightning';
import { drawRainfall } from '../../games/rain/view/rainfall';
import { playSound } from '../../platform/sound';
import { Field, type Frame } from '../../ui/field';
import { type WarmUp, TEAMS, winnersOf } from './warm-up';

/** Where across the sky each bolt falls. */
const BOLTS = [0.15, 0.85, 0.3, 0.72, 0.08, 0.92];
const SECONDS_BETWEEN_BOLTS = 0.7;
const STORM_SECONDS = 5;

/** Rain's lightning and thunder, which die down by themselves. */
function Storm(): VNode {
  const sky = useRef<{ layout: Layout; strikes: Strike[] } | null>(null);
  const [isRaging, setRaging] = useState(true);
  useEffect(() => {
    playSound('win');
    for (const delay of [0, 2]) playSound('thunder', { delay });
  }, []);

  function draw(frame: Frame): void {
    if (!sky.current) return;
    const { layout, strikes } = sky.current;
    frame.context.clearRect(0, 0, frame.width, frame.height);
    for (const strike of strikes) drawStrike(frame, strike, layout.scale);
    drawRainfall(frame, layout, frame.time, 1);
    if (frame.time > STORM_SECONDS) setRaging(false);
  }
  return (
    <Field
      running={isRaging}
      onDraw={draw}
      onResize={(size) => {
        const layout = layoutOf({ ...size, textScale: 1 });
        const strikes = BOLTS.map((share, nth) => makeStrike(layout, share, nth * SECONDS_BETWEEN_BOLTS, 1));
        sky.current = { layout, strikes };
      }}
    />
  );
}

export function Winners({ warmUp, onAgain }: { warmUp: WarmUp; onAgain(): void }): VNode {
  const winners = winnersOf(warmUp);
  const teams = winners.flatMap((team) => TEAMS[team] ?? []);
  const top = warmUp.points[winners[0] ?? 0]?.length ?? 0;
  const names = new Intl.ListFormat('en-US').format(teams.map(({ name }) => name));
  return (
    <>
      <Storm />
      <div class="present-winners">
        <p aria-hidden="true">
          {teams.map(({ picture }) => (
            <span key={picture}>{picture}</span>
          ))}
        </p>
        <h2 data-focus>
          {winners.length === warmUp.points.length ? 'Everybody wins!' : `The ${names} win!`}
        </h2>
        {top > 0 && <div>{counted(top, 'point')}</div>}
        <button class="button" onClick={onAgain}>
          Another warm-up
        </button>
      </div>
    </>
  );
}
