// What stars bring, where a screen shows it.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Chooser, PrizeCard } from '../../games/rain/looks/wardrobe';
import { countStars, describeNextStar } from '../../learning/stars/standings';
import { playSound, prepareSounds } from '../../platform/sound';
import { StarRow } from '../../ui/stars';
import type { Part } from '../../words/bank/types';
import { useStandings } from './read-standings';

prepareSounds(['record']);

export function Wardrobe({ onClose }: { onClose(): void }): VNode | undefined {
  const standings = useStandings();
  return standings && <Chooser stars={countStars(standings)} onClose={onClose} />;
}

/** The bucket or sky that has just been unlocked, or else the next. */
export function Prize(): VNode | undefined {
  const standings = useStandings();
  return standings && <PrizeCard stars={countStars(standings)} />;
}

/** After a level: the star that it earned, and what the next one takes. */
export function Reward({ part, isWon }: { part: Part; isWon: boolean }): VNode | undefined {
  const standings = useStandings();
  const standing = standings?.get(part.id);
  const isNew = isWon && standing?.stars === 1 && standing.wins === 1;
  useLayoutEffect(() => void (isNew && playSound('record')), [isNew]);
  if (!standings) return;
  return (
    <>
      {isNew && (
        <p class="centered">
          <StarRow stars={1} before={0} /> <b>New star!</b> {describeNextStar(standing)}
        </p>
      )}
      <PrizeCard stars={countStars(standings)} />
    </>
  );
}
