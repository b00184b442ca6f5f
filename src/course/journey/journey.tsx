// The Journey's screens. They bring the scheduler, the questions and the definitions, so they load late.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OPTIONS } from '../../games/rain/options';
import { useOptions } from '../../play/hooks';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import { useStandings } from '../stars/read-standings';
import { CollectionScreen } from './collection-screen';
import type { JourneyProps } from './journey-props';
import { MapScreen } from './map-screen';
import { PracticeScreen, ReviewScreen } from './review-screen';
import { UnitScreen } from './unit-screen';

export function Journey({ place, goTo }: Pick<JourneyProps, 'goTo'> & { place: string }): VNode | undefined {
  const standings = useStandings();
  const options = useOptions(OPTIONS);
  // It travels in memory, because the address may not show a level's part.
  const [picked, setPicked] = useState<Part | undefined>(undefined);
  const [room, number, step] = place.split('/');
  if (!standings || !options) return;

  const props: JourneyProps = {
    standings,
    pace: options.pace,
    goTo: (next) => (setPicked(undefined), goTo(next)),
    practice: (part) => (setPicked(part), goTo('practice')),
  };
  const unit = bank.units[Number(number) - 1];
  if (room === 'practice') return <PracticeScreen {...props} picked={picked} />;
  if (room === 'review') return <ReviewScreen {...props} />;
  if (room === 'roots') return <CollectionScreen {...props} />;
  return unit ? <UnitScreen key={unit.number} {...props} {...{ unit, step }} /> : <MapScreen {...props} />;
}
