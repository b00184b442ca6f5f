import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Card } from '../kit/card';
import { Input } from '../kit/fields';
import { DESK_ICONS } from '../kit/icons';
import { undoably } from '../kit/notices';
import { MAX_NAME_LETTERS, tidyName } from '../store/book/names';
import { type Class, twinOf } from '../store/book/people';
import { join } from '../store/decisions';
import { RosterBox } from './reader/roster-box';
import { addClass, type RosterStudent } from './roster';

export const CLASSES_ADDRESS = '#/teacher/classes';
const MOST_GROUPS = 12;

export function JoinOffer({ group, classes }: { group: Class; classes: Class[] }): VNode | undefined {
  const twin = twinOf(group, classes);
  if (!twin) return undefined;
  return (
    <p class="desk-note">
      {`“${group.name}” and “${twin.name}” look like one class, added twice. `}
      <button class="button" onClick={() => undoably('Joined the two classes.', () => join(twin, group))}>
        Join them
      </button>
    </p>
  );
}

function NewClass({
  students,
  usualName,
  onAdded,
}: {
  students: RosterStudent[];
  usualName: string;
  onAdded(): void;
}): VNode {
  const groups = [...new Set(students.map(({ group }) => group))];
  const [name, setName] = useState('');
  const [isBusy, setBusy] = useState(false);
  const fallback = (groups.length === 1 && groups[0]) || usualName;

  async function addOne(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const id = await addClass(tidyName(name) || fallback, students);
    location.hash = `#/teacher/classes/${id}`;
  }

  async function addEach(): Promise<void> {
    setBusy(true);
    await Promise.all(
      groups.map((group) =>
        addClass(
          group || usualName,
          students.filter((one) => one.group === group),
        ),
      ),
    );
    onAdded();
  }

  return (
    <>
      {groups.length > 1 && groups.length <= MOST_GROUPS && (
        <div class="row">
          <button
            class="button filled"
            disabled={isBusy}
            onClick={addEach}
          >{`Make ${groups.length} classes`}</button>
          <p class="quiet">{`${groups.map((group) => group || usualName).join(', ')}. Or keep them as one:`}</p>
        </div>
      )}
      <form class="desk-fields" onSubmit={addOne}>
        <Input
          label="Class name"
          maxLength={MAX_NAME_LETTERS}
          placeholder={fallback}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button filled" disabled={isBusy}>
          Make the class
        </button>
      </form>
    </>
  );
}

function WhatAClassGives(): VNode {
  return (
    <Card title="What a class gives you" badge={DESK_ICONS.people}>
      <ol class="desk-how">
        <li>
          <b>Real names.</b> Paste your form’s sheet, and each code finds its student.
        </li>
        <li>
          <b>Who is missing,</b> as a list that you can copy.
        </li>
        <li>
          <b>A grade book</b> for the whole term, with a page to print for each student.
        </li>
      </ol>
      <p class="quiet">Classes are optional: an assignment works without one.</p>
    </Card>
  );
}

export function ClassesPage({ classes }: { classes: Class[] }): VNode {
  const hasClasses = classes.length > 0;
  return (
    <>
      {classes.map((group, place) => (
        <JoinOffer key={group.id} group={group} classes={classes.slice(place + 1)} />
      ))}
      <div class="desk-pair classes-pair">
        {hasClasses && (
          <Card title="Your classes" badge={DESK_ICONS.people}>
            <ul class="classes-list">
              {classes.map(({ id, name, students }) => (
                <li key={id}>
                  <a href={`#/teacher/classes/${id}`}>
                    <b>
                      <bdi>{name}</bdi>
                    </b>{' '}
                    <span key={students.length} class="quiet">
                      {counted(students.length, 'student')}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
            <p class="quiet">
              Open a class for its grade book. To collect work, paste your form’s sheet anywhere at the desk.
            </p>
          </Card>
        )}
        <Card key="add" title={hasClasses ? 'Add a class' : 'Add your first class'} badge={DESK_ICONS.plus}>
          <RosterBox rows={6}>
            {(students, reset) => (
              <NewClass students={students} usualName={`Class ${classes.length + 1}`} onAdded={reset} />
            )}
          </RosterBox>
          <p class="quiet">
            An export from Google Classroom, Canvas or a form works as it is. Names stay on this device, and
            students never see them.
          </p>
        </Card>
        {!hasClasses && <WhatAClassGives />}
      </div>
    </>
  );
}
