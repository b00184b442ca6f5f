import { collectionOf, currentPlayer, idsOf, optionsOf, saveOf } from '../../records/records';
import { useStored } from '../../ui/use-stored';
import { useToday } from '../../ui/use-today';
import { OPTIONS } from '../options';
import { PROGRESS } from '../progress';
import { useStandings } from '../stars/read-standings';
import { readTyped, TYPED } from '../typed-answers';
import { type Journal, REVIEW_IDS, UNIT_IDS } from './plan';

/** There is a review for every day played, and only the last few can matter. */
const REVIEWS_READ = 3;

async function readProgresses(): Promise<Journal['progresses']> {
  const ids = await idsOf(PROGRESS);
  const starting = (start: string): string[] => ids.filter((id) => id.startsWith(start));
  const wanted = [...starting(UNIT_IDS), ...starting(REVIEW_IDS).slice(-REVIEWS_READ)];
  const read = await Promise.all(wanted.map((id) => saveOf(PROGRESS, id).read()));
  return new Map(wanted.flatMap((id, place) => (read[place] ? [[id, read[place]]] : [])));
}

/** The current player's, which follows every tab and each new day. */
export function useJournal(): Journal | undefined {
  const standings = useStandings();
  const today = useToday();
  const stored = useStored(
    async () => {
      const [progresses, typed, { unit }] = await Promise.all([
        readProgresses(),
        readTyped(),
        optionsOf(OPTIONS).read(),
      ]);
      return { progresses, typed, lastUnit: unit };
    },
    [saveOf(PROGRESS), collectionOf(TYPED), optionsOf(OPTIONS)],
    [currentPlayer().id],
  );
  return standings && stored && { ...stored, standings, today };
}
