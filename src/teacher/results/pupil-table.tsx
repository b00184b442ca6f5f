import type { VNode } from 'preact';
import { formatDuration } from '../../core/text';
import { type ClassTable, isWeak, percentRight } from './class-table';
import type { Opened } from '../../assignments/open-assignment';
import { sumTallies } from '../../words/tallies';
import type { Tally } from '../../words/lesson';

/** More would make the page slow. The CSV always has them all. */
const MOST_CELLS = 15_000;

function TallyCell({ tally }: { tally: Tally | undefined }): VNode {
  const percent = percentRight(tally);
  if (!tally || percent === undefined) return <td>–</td>;
  return (
    <td class={isWeak(tally) ? 'weak' : 'secure'}>
      <b>
        {isWeak(tally) && '▼ '}
        {percent}%
      </b>
      <small>{`${tally.right} · ${tally.wrong} · ${tally.missed}`}</small>
    </td>
  );
}

export function PupilTable({
  opened: { roots, lesson },
  table: { pupils, totals },
}: {
  opened: Opened;
  table: ClassTable;
}): VNode {
  const isShown = (place: number): boolean => roots.length <= 30 || percentRight(totals[place]) !== undefined;
  const columns = roots.map((root, place) => ({ root, place })).filter(({ place }) => isShown(place));
  const rows = pupils.slice(0, MOST_CELLS / columns.length);
  return (
    <>
      <div class="desk-table" role="region" aria-label="Pupils by root" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Pupil</th>
              <th>Rounds</th>
              <th>Time</th>
              <th>All roots</th>
              {columns.map(({ root }) => (
                <th key={root.id}>
                  {root.forms.join(', ')} <small>{root.meaning}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ nickname, roundsCleared, seconds, tallies }, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi>{nickname}</bdi>
                </th>
                <td>
                  {roundsCleared} of {lesson.rounds}
                </td>
                <td>{formatDuration(seconds)}</td>
                <TallyCell tally={sumTallies([...tallies.values()])} />
                {columns.map(({ place }) => (
                  <TallyCell key={place} tally={tallies.get(place)} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Whole class</th>
              <td colSpan={2} />
              <TallyCell tally={sumTallies(totals)} />
              {columns.map(({ place }) => (
                <TallyCell key={place} tally={totals[place]} />
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {rows.length < pupils.length && (
        <p class="desk-note">The first {rows.length} pupils are shown. The CSV has them all.</p>
      )}
    </>
  );
}
