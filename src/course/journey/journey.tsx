// The Journey's screens. They bring the scheduler, the questions and the definitions, so they load late.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useStandings } from '../stars/read-standings';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import { STEPS } from '../../learning/lesson';
import { CollectionScreen } from './collection-screen';
import { MapScreen } from './map-screen';
import type { JourneyProps } from './journey-props';
import { ReviewScreen } from './review-screen';
import { UnitScreen } from './unit-screen';

export function Journey({
  place,
  options,
  goTo,
}: Pick<JourneyProps, 'options' | 'goTo'> & { place: string }): VNode | undefined {
  const standings = useStandings();
  // It travels in memory, because the address may not show a level's part.
  const [picked, setPicked] = useState<Part | undefined>(undefined);
  const [room, number, stepName] = place.split('/');
  const cameByAddress = useRef(true);
  if (room !== 'practice') cameByAddress.current = false;
  if (!standings) return;

  function practice(part: Part): void {
    setPicked(part);
    goTo('practice');
  }
  const props = { standings, options, goTo, practice };
  const unit = bank.units[Number(number) - 1];
  if (room === 'practice')
    return (
      <ReviewScreen
        {...props}
        picked={picked}
        cameByAddress={cameByAddress.current}
        onTaken={() => setPicked(undefined)}
      />
    );
  if (room === 'roots') return <CollectionScreen {...props} />;
  if (!unit) return <MapScreen {...props} />;
  return (
    <UnitScreen key={unit.number} {...props} unit={unit} step={STEPS.find((step) => step === stepName)} />
  );
}
