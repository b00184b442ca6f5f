import type { ComponentChildren, VNode } from 'preact';
import type { Placing } from '../../../records/records';
import { PlacingNote } from '../../../ui/placing-note';
import { SummaryPanel } from '../screens/summary-panel';
import type { Wave } from './deal';
import { isPerfect, RANKS, type State } from './rules';
import './storm.css';

function Mistakes({ drops, caught = [] }: Pick<Wave, 'drops'> & { caught?: boolean[] }): VNode {
  const named = (heading: string, wasRight: boolean): VNode | false => {
    const words = drops.filter(({ isRight }, at) => isRight === wasRight && caught[at] !== isRight);
    return (
      words.length > 0 && (
        <small class="storm-mistakes">
          {heading}: <i translate={false}>{words.map(({ word }) => word).join(', ')}</i>
        </small>
      )
    );
  };
  return (
    <>
      {named('Fooled you', false)}
      {named('Got away', true)}
    </>
  );
}

interface StormSummaryProps {
  state: State;
  best: number | undefined;
  placing: Placing | undefined;
  children: ComponentChildren;
}

/** The rank that the score earned, and each wave's part, mistakes first. */
export function StormSummary({ state, best = 0, placing, children }: StormSummaryProps): VNode {
  const { waves, finished, points, bestStreak } = state;
  const rank = RANKS.filter((each) => each.points <= points).at(-1);
  const next = RANKS.find((each) => each.points > points);
  const parts = waves.map((wave, index) => {
    const wasPerfect = isPerfect(wave, finished[index]);
    const tick = (
      <span role="img" aria-label="Perfect">
        ✓
      </span>
    );
    const mark = wasPerfect ? tick : <Mistakes drops={wave.drops} caught={finished[index]} />;
    return { ...wave.part, wasPerfect, mark };
  });
  const figures = [
    { name: 'Points', value: points },
    { name: 'Your best', value: Math.max(best, points) },
    { name: 'In a row', value: bestStreak },
    { name: 'Perfect', value: parts.filter(({ wasPerfect }) => wasPerfect).length, outOf: waves.length },
  ];
  return (
    <SummaryPanel
      heading={`Your rank: ${rank?.name}`}
      figures={figures}
      parts={parts.sort((a, b) => Number(a.wasPerfect) - Number(b.wasPerfect))}
    >
      <div class="row centered storm-verdict">
        <p>{next ? `${next.points - points} more for ${next.name}.` : 'There is no higher rank!'}</p>
        <PlacingNote placing={placing} />
      </div>
      {children}
    </SummaryPanel>
  );
}
