import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StarCount } from '../../ui/stars';
import type { Unit } from '../../words/bank/types';
import { nextStep } from '../../learning/order';
import { optionsOf } from '../../records/records';
import { countStars, describeNextStar, MOST_STARS, starsOf } from '../../learning/stars/standings';
import { Prize } from '../stars/rewards';
import { District } from './district';
import { useProgress } from '../progress';
import { addMet } from '../stars/entries';
import { StepFrame } from '../step-frame';
import { StepList } from '../step-list';
import type { JourneyProps } from './journey-props';
import { OfferButton } from './offer-button';
import { PartShelf } from './part-shelf';
import { unitLesson } from './lessons';
import { UNIT_IDS } from './plan';
import { PretestScreen } from './typed-screens';
import { OPTIONS } from '../options';
import { Runner } from '../runner';
import './unit.css';

interface UnitScreenProps extends JourneyProps {
  unit: Unit;
  /** Without it, the district's own page. */
  step?: string;
}

export function UnitScreen({ unit, step, ...journey }: UnitScreenProps): VNode | undefined {
  const { journal, pace, goTo, practice } = journey;
  const { standings } = journal;
  const progress = useProgress(UNIT_IDS + unit.number);
  const lesson = unitLesson(unit, journal, pace);
  // Stars earned in a step arrive on this page when she comes back to it.
  const lastShown = useRef(standings);
  useLayoutEffect(() => {
    if (!step) return;
    lastShown.current = standings;
    void optionsOf(OPTIONS).change({ unit: unit.number });
  }, [!step]);
  // The parts that she typed are no strangers to the steps that follow, though she skips their cards.
  useLayoutEffect(() => {
    if (step) for (const id of unit.parts) if (journal.typed.get(id) && !standings.has(id)) addMet(id);
  }, [step]);
  if (!progress) return;

  const parts = lesson.studied;
  const onOpen = (to?: string): void => goTo(`journey/${unit.number}${to ? `/${to}` : ''}`);
  const [stars, most] = [countStars(standings, unit.parts), MOST_STARS * parts.length];
  const [weakest = ''] = [...unit.parts].sort((a, b) => starsOf(standings, a) - starsOf(standings, b));
  const next = nextStep(lesson, progress);
  const nextStar = describeNextStar(standings.get(weakest));
  const isFresh = Object.keys(progress.steps).length === 0;
  if (step === 'type' && isFresh) return <PretestScreen {...{ lesson, onOpen }} typed={journal.typed} />;

  const shortcut = isFresh && unit.parts.some((id) => !journal.typed.has(id)) && (
    <button class="button" onClick={() => onOpen('type')}>
      Know some already? Type them
    </button>
  );
  const before = lastShown.current;
  return (
    <Runner {...{ lesson, progress, onOpen }} open={step} owner={step === 'meet' && shortcut}>
      <StepFrame title={unit.name} back={() => goTo('journey')}>
        <div class="unit-page">
          <div class={`unit-view ${stars > countStars(before, unit.parts) ? 'is-brighter' : ''}`}>
            <District unit={unit.number} light={stars / most} />
            <p>
              <StarCount stars={stars} of={most} /> <span key={nextStar}>{nextStar}</span>
            </p>
          </div>
          <div class="stack">
            {!next && <OfferButton {...{ journal, goTo }} />}
            {!next && <Prize />}
            <StepList {...{ lesson, progress, onOpen }} />
            {shortcut}
          </div>
          <PartShelf {...{ parts, standings, before }} onPractice={practice} />
        </div>
      </StepFrame>
    </Runner>
  );
}
