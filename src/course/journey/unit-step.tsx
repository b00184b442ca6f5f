import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Part, Unit } from '../../words/bank/types';
import type { Step } from '../../learning/lesson';
import { describeNextStar } from '../../learning/stars/standings';
import { type Mode, earnsSummary, restart, useMode } from '../../games/rain/modes';
import { UNIT_SLOTS } from '../../games/rain/game';
import { drawPart } from '../../games/rain/rules/draw-part';
import { wonLevels } from '../../games/rain/rules/rules';
import { unitLessonId, type ProgressInHand } from '../progress';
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
  work: ProgressInHand;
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
  const mode: Mode = {
    title: unit.name,
    slots: UNIT_SLOTS,
    slotId: String(unit.number),
    pace: options.pace,
    levels: parts.length,
    hardestLevel: HARDEST_LEVEL,
    choosePart: async (seed, state) =>
      drawPart(parts, state ? wonLevels(state).map(({ part }) => part.id) : [], seed),
  };
  const slot = useMode(mode);
  const run = slot?.run.value;
  const isCleared = run !== undefined && earnsSummary(mode, run.state);
  const wasOpenedCleared = useMemo(() => isCleared, [run]);
  if (!slot || !run) return;
  const nextStar = describeNextStar(standings.get(run.state.part.id));
  return (
    <RainStep
      {...{ mode, slot, run, options, work }}
      pace={options.pace}
      back={onLeave}
      onContinue={isCleared ? onLeave : undefined}
      showsSummary={wasOpenedCleared}
      ending={
        <div class="row centered">
          <button
            class="button primary"
            data-focus
            aria-describedby="rain-cleared"
            onClick={() => restart(mode, slot)}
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
          <p key={nextStar} class="quiet centered">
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
  return <BuildStep {...shared} id={unitLessonId(unit.number)} pace={options.pace} controls={paceChoice} />;
}
