import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Part, Unit } from '../../words/bank/types';
import type { Step } from '../../learning/lesson';
import { describeNextStar } from '../../learning/stars/standings';
import { type Course, earnsSummary, restart, useCourse } from '../../games/rain/modes';
import { UNIT_SLOTS } from '../../games/rain/game';
import { drawRoot } from '../../games/rain/rules/draw-part';
import { wonLevels } from '../../games/rain/rules/rules';
import { unitWorkId, type WorkInHand } from '../progress';
import { BuildStep } from '../build-step';
import { CheckStep } from '../check/check-step';
import { MeetStep } from '../meet/meet-step';
import { PaceChoice } from '../../ui/pace-choice';
import { RainStep } from '../../games/rain/screens/rain-step';
import type { JourneyProps } from './journey-props';

/** A unit's levels get a little quicker, but they are there to teach. */
const HARDEST_LEVEL = 4;

interface UnitStepProps extends JourneyProps {
  unit: Unit;
  step: Step;
  parts: Part[];
  work: WorkInHand;
  onLeave(): void;
}

/** A level for each part, in shuffled order. */
function UnitRain({
  unit,
  parts,
  work,
  standings,
  options,
  paceChoice,
  onLeave,
}: UnitStepProps & { paceChoice: VNode }): VNode | undefined {
  const course: Course = {
    title: unit.name,
    slots: UNIT_SLOTS,
    slotId: String(unit.number),
    pace: options.pace,
    rounds: parts.length,
    hardestLevel: HARDEST_LEVEL,
    chooseRoot: async (seed, state) =>
      drawRoot(parts, state ? wonLevels(state).map(({ root }) => root.id) : [], seed),
  };
  const slot = useCourse(course);
  const run = slot?.run.value;
  const isCleared = run !== undefined && earnsSummary(course, run.state);
  const wasOpenedCleared = useMemo(() => isCleared, [run]);
  if (!slot || !run) return;
  const nextStar = describeNextStar(standings.get(run.state.root.id));
  return (
    <RainStep
      {...{ course, slot, run, options, work }}
      pace={options.pace}
      back={onLeave}
      onContinue={isCleared ? onLeave : undefined}
      showsSummary={wasOpenedCleared}
      ending={
        <div class="row centred">
          <button
            class="button primary"
            data-focus
            aria-describedby="rain-cleared"
            onClick={() => restart(course, slot)}
          >
            Play again
          </button>
          <button class="button" onClick={onLeave}>
            Continue
          </button>
        </div>
      }
      waysOut={paceChoice}
      controls={
        <>
          {paceChoice}
          <p key={nextStar} class="quiet centred">
            {nextStar}
          </p>
        </>
      }
    />
  );
}

export function UnitStep(props: UnitStepProps): VNode {
  const { unit, step, parts, work, options, onLeave } = props;
  const shared = { title: unit.name, parts, work, onBack: onLeave, onDone: onLeave };
  if (step === 'meet') return <MeetStep {...shared} />;
  if (step === 'check') return <CheckStep {...shared} mayRepeat />;
  const paceChoice = <PaceChoice pace={options.pace} onChange={(pace) => options.change({ pace })} />;
  if (step === 'rain') return <UnitRain {...props} paceChoice={paceChoice} />;
  return <BuildStep {...shared} id={unitWorkId(unit.number)} pace={options.pace} controls={paceChoice} />;
}
