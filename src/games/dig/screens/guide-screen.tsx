import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type InPlay, type PlayerOptions, useSlot } from '../../../play/hooks';
import { type Guide, GUIDE_SLOT } from '../guide-game';
import type { DigOptions } from '../options';
import { GUIDE_BOARDS, type GuideState, type Idea } from '../rules/guide';
import type { DigEvent } from '../rules/rules';
import { makeView } from '../view/view';
import { statusAfter } from '../wording';
import { BoardScreen } from './board-screen';
import { EndPanel } from './end-panel';
import { Readout } from './readouts';

/** What the coach says while it shows the safe cell, and when it leaves that to the player. */
const COACHING: Record<Idea, [showing: string, asking: string]> = {
  zero: [
    'A number counts the hazards that touch it. 0 means none, so ✓ is safe. Use an arrow, or swipe.',
    'Any cell touching a 0 is safe, even by a corner. Head for the gem!',
  ],
  one: [
    'One ringed 1 touches just one undug cell: a hazard (!). It is the other 1’s hazard too, so ✓ is safe.',
    'Your turn. A 1 that touches the ! has found its hazard. Dig another cell that it touches.',
  ],
  pair: [
    'One ? is the hazard. Both ringed 1s touch both ?s, so they share it, and ✓ is safe.',
    'Your turn. The ringed 1s share one hazard, under a ?. Dig a cell that only one of them touches.',
  ],
  found: [
    'The ringed 1 already touches its one hazard, so ✓ is safe.',
    'The ringed 1 has found its hazard. Dig another cell that it touches.',
  ],
  other: ['The ringed numbers prove that ✓ is safe.', 'The ringed numbers prove a cell safe. Which?'],
  goal: ['The way is clear. Step onto the gem!', 'The way is clear. Step onto the gem!'],
};

/** For each board, once it is won. */
const LEARNED = [
  'Everything round a 0 is safe.',
  'Once a 1 has found its hazard, the rest round it is safe.',
  'Two numbers can tell what one cannot. You never need to guess!',
];

function coachLine({ idea, hint }: GuideState): string {
  return COACHING[idea][hint?.cell === undefined ? 1 : 0];
}

function lineAfter(state: GuideState, event: DigEvent): string {
  if (event.type === 'won') return `Board ${state.stage + 1} done!`;
  if (event.type === 'guess') return `That is a guess! ${coachLine(state)}`;
  if (event.type === 'danger') return `Boom! ${coachLine(state)}`;
  return event.type.endsWith('flag') || event.type === 'blocked'
    ? statusAfter(state, event, false)
    : coachLine(state);
}

interface GuideProps {
  options: PlayerOptions<DigOptions>;
}

function GuideBoard({ slot, run, options }: GuideProps & InPlay<Guide>): VNode {
  void run.changes.value;
  const { state } = run;
  const { stage } = state;
  const view = useMemo(() => makeView(state), []);
  const isLast = stage === GUIDE_BOARDS.length - 1;
  function onEvent(event: DigEvent): string {
    if (state.outcome)
      options.change(isLast ? { guideStage: 0, knowsSonar: true } : { guideStage: stage + 1 });
    return lineAfter(state, event);
  }
  const onward = isLast ? (
    <a class="button dig-lit" data-focus href="#/dig/descent">
      Try Descent
    </a>
  ) : (
    <button class="button dig-lit" data-focus onClick={() => slot.begin({ stage: stage + 1 })}>
      Next board
    </button>
  );
  return (
    <BoardScreen
      {...{ slot, run, view, onEvent }}
      name="First Dig"
      class="dig-guide"
      readouts={<Readout name="First Dig">{`${stage + 1}/${GUIDE_BOARDS.length}`}</Readout>}
      openingStatus={coachLine(state)}
      onRestart={() => slot.begin({ stage })}
      ending={
        state.outcome && (
          <EndPanel buttons={onward}>
            <p>
              <b>{LEARNED[stage]}</b>
            </p>
          </EndPanel>
        )
      }
    />
  );
}

export function GuideScreen({ options }: GuideProps): VNode {
  const slot = useSlot(GUIDE_SLOT, { firstGame: async () => ({ stage: options.guideStage ?? 0 }) });
  const run = slot?.run.value;
  return slot && run ? <GuideBoard key={run.key} {...{ slot, run, options }} /> : <div class="screen dig" />;
}
