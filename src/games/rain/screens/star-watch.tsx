// It brings the scheduler, so it loads late.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound, prepareSounds } from '../../../platform/sound';
import { useStandings } from '../../../course/stars/read-standings';
import { describeNextStar, starsOf } from '../../../learning/stars/standings';

prepareSounds(['record']);

export interface StarWatchProps {
  partId: string;
  /** Is told what the next star takes. */
  onEarned(nextStar: string): void;
}

/** Notices when the part in play gains its first star. */
export function StarWatch({ partId, onEarned }: StarWatchProps): undefined {
  const standings = useStandings();
  const before = useRef(standings);
  useLayoutEffect(() => {
    const earlier = before.current;
    before.current = standings;
    if (!standings || !earlier || starsOf(earlier, partId) !== 0 || starsOf(standings, partId) !== 1) return;
    playSound('record', { delay: 0.7 });
    onEarned(describeNextStar(standings.get(partId)));
  }, [standings]);
}
