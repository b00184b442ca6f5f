import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { collect } from '../../inbox/collect';
import type { Source } from '../../../files/source';
import { PasteBox } from '../../kit/paste-box';
import { jobsUntil, NOT_LOADED, type RunJob } from '../../kit/use-worker';
import { nameKey } from '../../store/book/names';
import type { RosterStudent, RosterReading } from './read-roster';
import { readPeople } from '../../store/use-book';
import { writeRoster } from '../write-roster';
import { Switch } from '../../../ui/switch';
import { counted } from '../../../core/text';

const EXAMPLE =
  'Paste the names here, as you have them. For example:\n\nMaya Patel\nOkafor, Ben\nZoë Clark, zoe@school.example';
const MOST_SKIPPED = 30;

interface RosterBoxProps {
  rows: number;
  /** What to do with the students, once she has seen them. */
  children(students: RosterStudent[], reset: () => void): ComponentChildren;
}

interface Brought extends RosterReading {
  source: Source;
  isSwapped: boolean;
}

/** A form's sheet is a roster only while most of its names are new. */
async function isKnown({ students }: RosterReading): Promise<boolean> {
  const known = new Set(
    (await readPeople()).students.flatMap(({ name, email }) => [nameKey(name), email || ' ']),
  );
  return (
    students.filter(({ name, email }) => known.has(nameKey(name)) || known.has(email)).length >=
    students.length / 2
  );
}

/** Takes a roster that is typed, opened, pasted or dropped, and shows how it was read. */
export function RosterBox({ rows, children }: RosterBoxProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [offered, setOffered] = useState<{ text: string } | undefined>(undefined);
  const [brought, setBrought] = useState<Brought | undefined>(undefined);
  useLayoutEffect(() => heading.current?.focus(), [brought?.source]);

  async function take(source: Source, runJob: RunJob, isSwapped = false): Promise<string | undefined> {
    const routed = await collect(source, runJob);
    const reading = (await runJob('readRoster', source, isSwapped)) ?? NOT_LOADED;
    const isRoster =
      typeof reading !== 'string' && !(routed && (!reading.hasHeadings || (await isKnown(reading))));
    if (isRoster) return void setBrought({ ...reading, source, isSwapped });
    if (routed) return 'problem' in routed ? routed.problem : void (location.hash = routed.address);
    return typeof reading === 'string' ? reading : undefined;
  }

  function leave(text: string): void {
    setOffered({ text });
    setBrought(undefined);
  }

  function found({ students, skipped, isOrderUnsure, source, isSwapped }: Brought): VNode {
    return (
      <>
        <h3 ref={heading} tabIndex={-1}>{`Found ${counted(students.length, 'student')}`}</h3>
        <ol class="classes-found" aria-label="Students found" tabIndex={0} translate={false}>
          {students.map(({ name, email }, place) => (
            <li key={place}>
              <bdi>{name}</bdi> <small>{email}</small>
            </li>
          ))}
        </ol>
        {skipped.length > 0 && (
          <p class="desk-note">
            {`Left out: ${skipped
              .slice(0, MOST_SKIPPED)
              .map((line) => `“${line}”`)
              .join(
                ', ',
              )}${skipped.length > MOST_SKIPPED ? ` and ${skipped.length - MOST_SKIPPED} more` : ''}.`}
          </p>
        )}
        {isOrderUnsure && (
          <Switch
            label="Swap first and last names"
            on={isSwapped}
            onChange={(isOn) => take(source, jobsUntil(), isOn)}
          />
        )}
        {children(students, () => leave(''))}
        <div class="row">
          <button class="button bare" onClick={() => leave(writeRoster(students))}>
            Edit the list
          </button>
          <button class="button bare" onClick={() => leave('')}>
            Start again
          </button>
        </div>
      </>
    );
  }

  return (
    <PasteBox
      label="Paste your roster"
      placeholder={
        rows > 2 ? EXAMPLE : 'Type a name, or paste a newer roster. You see what would change first.'
      }
      rows={rows}
      readLabel="Read these names"
      take={(source, runJob) => take(source, runJob)}
      offered={offered}
      instead={brought && found(brought)}
    />
  );
}
