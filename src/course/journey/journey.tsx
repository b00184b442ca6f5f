// The Journey's screens. They bring the scheduler, the questions and the definitions, so they load late.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OPTIONS } from '../../games/rain/options';
import { hasLevel, partsOf } from '../../learning/next';
import { useOptions } from '../../play/hooks';
import { lazy } from '../../ui/lazy';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import { CollectionScreen } from './collection-screen';
import type { JourneyProps } from './journey-props';
import { MapScreen } from './map-screen';
import { PracticeScreen, ReviewScreen } from './review-screen';
import { PlacementScreen } from './typed-screens';
import { UnitScreen } from './unit-screen';
import { useJournal } from './use-journal';

const DailyStorm = lazy(async () => (await import('../../games/rain/storm/daily-storm')).DailyStorm);

export function Journey({ place, goTo }: Pick<JourneyProps, 'goTo'> & { place: string }): VNode | undefined {
  const journal = useJournal();
  const options = useOptions(OPTIONS);
  // It travels in memory, because the address may not show a level's part.
  const [picked, setPicked] = useState<Part | undefined>(undefined);
  const [room, number, step] = place.split('/');
  if (!journal || !options) return;

  const props: JourneyProps = {
    journal,
    pace: options.pace,
    goTo: (next) => (setPicked(undefined), goTo(next)),
    practice: (part) => (setPicked(part), goTo('practice')),
  };
  const unit = bank.units[Number(number) - 1];
  if (room === 'practice') return <PracticeScreen {...props} picked={picked} />;
  if (room === 'review') return <ReviewScreen {...props} />;
  if (room === 'roots') return <CollectionScreen {...props} />;
  if (number === 'storm') {
    const met = partsOf(bank, [...journal.standings.keys()].sort()).filter(hasLevel);
    return <DailyStorm parts={met} onBack={() => goTo('journey')} />;
  }
  if (number === 'start') return <PlacementScreen {...props} />;
  return unit ? <UnitScreen key={unit.number} {...props} {...{ unit, step }} /> : <MapScreen {...props} />;
}
