import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { StarCount } from '../../ui/stars';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import type { Part, Unit } from '../../words/bank/types';
import { nextStep } from '../../learning/order';
import { optionsOf } from '../../records/records';
import { countStars, describeNextStar, MOST_STARS, starsOf } from '../../learning/stars/standings';
import { Prize } from '../stars/rewards';
import { District } from './district';
import { useProgress } from '../progress';
import { addMet } from '../stars/entries';
import { PartTile } from '../stars/part-tile';
import { StepList } from '../step-list';
import type { JourneyProps } from './journey-props';
import { PartDialog } from './part-dialog';
import { unitLesson } from './lessons';
import { offerOf, UNIT_IDS } from './plan';
import { PretestScreen } from './typed-screens';
import { OPTIONS } from '../options';
import { Runner } from '../runner';
import '../step-frame.css';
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
  const [opened, setOpened] = useState<Part | undefined>(undefined);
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

  const offer = offerOf(journal);
  const shortcut = isFresh && unit.parts.some((id) => !journal.typed.has(id)) && (
    <button class="button" onClick={() => onOpen('type')}>
      Know some already? Type them
    </button>
  );
  const page = (
    <Screen title={unit.name} class="game rain night-city">
      <TopBar back={() => goTo('journey')}>
        <div class="step-heading">
          <h1>{unit.name}</h1>
        </div>
      </TopBar>
      <div class="stage">
        <div class="overlay">
          <div class="unit-page">
            <div
              class={`unit-view ${stars > countStars(lastShown.current, unit.parts) ? 'is-brighter' : ''}`}
            >
              <District unit={unit.number} light={stars / most} />
              <p>
                <StarCount stars={stars} of={most} /> <span key={nextStar}>{nextStar}</span>
              </p>
            </div>
            <div class="stack">
              {!next && (
                <button key={offer.name} class="button primary" data-focus onClick={() => goTo(offer.place)}>
                  {offer.name} <span aria-hidden="true">›</span>
                </button>
              )}
              {!next && <Prize />}
              <StepList {...{ lesson, progress, onOpen }} />
              {shortcut}
            </div>
            <ul class="part-tiles">
              {parts.map((part, index) => (
                <li key={part.id} style={{ '--star-delay': `${0.3 + index / 6}s` }}>
                  <button class="button part-tile" onClick={() => setOpened(part)}>
                    <PartTile
                      part={part}
                      stars={starsOf(standings, part.id)}
                      standing={standings.get(part.id)}
                      before={starsOf(lastShown.current, part.id)}
                    />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        </div>
      </div>
      {opened && (
        <PartDialog
          part={opened}
          standing={standings.get(opened.id)}
          onPractice={practice}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Screen>
  );
  return (
    <Runner {...{ lesson, progress, onOpen }} open={step} owner={step === 'meet' && shortcut}>
      {page}
    </Runner>
  );
}
