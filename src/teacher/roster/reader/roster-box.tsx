import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { collect } from '../../inbox/collect';
import type { Source } from '../../../files/source';
import { Tick } from '../../kit/fields';
import { PasteBox } from '../../kit/paste-box';
import { jobsUntil, NOT_LOADED, type RunJob } from '../../kit/use-worker';
import { MAX_NAME_LETTERS, nameKey, tidyName } from '../../store/book/names';
import type { RosterStudent } from '../roster';
import type { RosterReading } from './read-roster';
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

interface LinesToCheckProps {
  students: RosterStudent[];
  onChange(students: RosterStudent[]): void;
}

function LinesToCheck({ students, onChange }: LinesToCheckProps): VNode | undefined {
  const doubted = [...students.entries()].filter(([, { isDoubted }]) => isDoubted);
  const change = (place: number, changed: Partial<RosterStudent>): void =>
    onChange(students.map((student, at) => (at === place ? { ...student, ...changed } : student)));
  if (doubted.length === 0) return undefined;
  return (
    <div class="desk-note classes-doubts">
      <b>{`${counted(doubted.length, 'line')} to check.`}</b> Check each student, and mend the name.
      {doubted.map(([place, { name, line, isOut }]) => (
        <div key={place} class="row" translate={false}>
          <Tick isOn={!isOut} onChange={() => change(place, { isOut: !isOut })}>
            <bdi>{line}</bdi>
          </Tick>
          <input
            type="text"
            aria-label={`Name for ${line}`}
            hidden={isOut}
            maxLength={MAX_NAME_LETTERS}
            value={name}
            onInput={(event) => change(place, { name: event.currentTarget.value })}
          />
        </div>
      ))}
    </div>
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

  function found(reading: Brought): VNode {
    const { skipped, isOrderUnsure, source, isSwapped } = reading;
    const students = reading.students.flatMap((one) =>
      one.isOut ? [] : { ...one, name: tidyName(one.name) || one.line },
    );
    const quoted = skipped.slice(0, MOST_SKIPPED).map((line) => `“${line}”`);
    const more = skipped.length > MOST_SKIPPED ? ` and ${skipped.length - MOST_SKIPPED} more` : '';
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
        <LinesToCheck
          students={reading.students}
          onChange={(mended) => setBrought({ ...reading, students: mended })}
        />
        {skipped.length > 0 && <p class="quiet">{`Left out: ${quoted.join(', ')}${more}.`}</p>}
        {isOrderUnsure && (
          <Switch
            label="Swap first and last names"
            on={isSwapped}
            onChange={(isOn) => take(source, jobsUntil(), isOn)}
          />
        )}
        {students.length > 0 && children(students, () => leave(''))}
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
