import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DemoField } from '../../../ui/field';
import { isCalm } from '../../../ui/page';
import { type BoardState, stepping, take } from '../rules/rules';
import type { Direction } from '../rules/grid';
import { makeView } from '../view/view';

const step = stepping(take);
const TICKS_PER_MOVE = 16;
/** Under five seconds: motion that lasts longer would need a way to stop it. */
const LAST_TICK = 290;

/** A few seconds of real play, or with reduced motion its last frame. */
export function Demo({ start, steps }: { start(): BoardState; steps: string }): VNode {
  const moves = steps.split(' ') as Direction[];
  const [running, setRunning] = useState(!isCalm());
  const [state, view] = useMemo(() => {
    const game = start();
    if (!running) step(game, moves);
    return [game, makeView(game)] as const;
  }, []);
  useLayoutEffect(() => view.release, []);
  function tick(): void {
    const move = moves[state.tick / TICKS_PER_MOVE - 1];
    step(state, move ? [move] : []).forEach(view.show);
    if (state.tick >= LAST_TICK) setRunning(false);
  }
  return (
    <div class="dig-demo">
      <DemoField running={running} onTick={tick} onDraw={view.draw} />
    </div>
  );
}
