import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DemoField } from '../../../ui/field';
import { isCalm } from '../../../ui/page';
import { rules } from '../rules/rules';
import type { Direction } from '../rules/grid';
import { makeView } from '../view/view';

const BOARD = { size: 7, number: 219 } as const;
/** Into a teleporter, into a danger, and then up to the True Goal. */
const MOVES = 'right right right down down down down right right right right down down right down'.split(
  ' ',
) as Direction[];
const TICKS_PER_MOVE = 16;
/** Under five seconds: motion that lasts longer would need a way to stop it. */
const LAST_TICK = 290;

/** A few seconds of real play, or with reduced motion its last frame. */
export function Demo(): VNode {
  const [running, setRunning] = useState(!isCalm());
  const [state, view] = useMemo(() => {
    const game = rules.start({ board: BOARD, mode: 'speedrun', sonar: true });
    if (!running) rules.step(game, MOVES);
    return [game, makeView(game)] as const;
  }, []);
  useLayoutEffect(() => view.release, []);
  function tick(): void {
    const move = MOVES[state.tick / TICKS_PER_MOVE - 1];
    rules.step(state, move ? [move] : []).forEach(view.show);
    if (state.tick >= LAST_TICK) setRunning(false);
  }
  return (
    <div class="dig-demo">
      <DemoField running={running} onTick={tick} onDraw={view.draw} />
    </div>
  );
}
