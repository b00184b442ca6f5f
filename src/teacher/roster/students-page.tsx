import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Icon, ICONS } from '../../ui/icon';
import { Card } from '../kit/card';
import { ConfirmDelete } from '../kit/confirm';
import { Input } from '../kit/fields';
import { DESK_ICONS } from '../kit/icons';
import { undoably } from '../kit/notices';
import { MAX_NAME_LETTERS, tidyName } from '../store/book/names';
import { type Class, type People, type Student, twinOf } from '../store/book/people';
import { changeClass } from '../store/decisions';
import { deleteClass } from '../store/erase';
import { changed } from '../store/shelf';
import { CLASSES_ADDRESS, JoinOffer } from './classes-page';
import { RosterBox } from './reader/roster-box';
import { RosterUpdate } from './roster-update';
import { StudentDialog } from './student-dialog';

interface StudentsProps {
  group: Class;
  people: People;
}

function whatGoes({ group, people: { classes } }: StudentsProps): string {
  const twin = twinOf(group, classes);
  if (twin) return `The students who are also in “${twin.name}” stay there, with their grades.`;
  if (classes.length === 1)
    return 'It is your last class, so every other name and code goes too. Your assignments stay.';
  return 'So will open questions that may be theirs. Students who are also in another class stay, and so do your assignments.';
}

function ThisClass({ group, people }: StudentsProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const [name, setName] = useState<string | undefined>(undefined);

  function rename(event: Event): void {
    event.preventDefault();
    void changeClass(group, { name: changed(tidyName(name ?? '') || group.name, group.record.name) });
  }

  function remove(): void {
    void undoably(
      `Deleted “${group.name}”.`,
      () => deleteClass(group.id).finally(() => (location.hash = CLASSES_ADDRESS)),
      CLASSES_ADDRESS,
    );
  }

  return (
    <Card title="This class" badge={ICONS.pencil}>
      <form class="desk-fields" onSubmit={rename}>
        <Input
          label="Class name"
          maxLength={MAX_NAME_LETTERS}
          value={name ?? group.name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button">Rename</button>
      </form>
      <JoinOffer group={group} classes={people.classes} />
      <button class="button" onClick={() => setAsking(true)}>
        <Icon path={DESK_ICONS.bin} />
        Delete this class
      </button>
      {isAsking && (
        <ConfirmDelete
          title="Delete this class?"
          text={`“${group.name}” will leave this device, with the names, emails, codes and grades of its ${counted(group.students.length, 'student')}. ${whatGoes({ group, people })}`}
          onDelete={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

export function StudentsPage({ group, people }: StudentsProps): VNode {
  const [editedId, setEditedId] = useState('');
  const [note, setNote] = useState('');
  const edited = people.studentOf(editedId);
  const list = (label: string, students: Student[]): VNode => (
    <ol class="classes-students" aria-label={label} translate={false}>
      {students.map((student) => (
        <li key={student.id}>
          <a href={`${CLASSES_ADDRESS}/${group.id}/${student.id}`}>
            <bdi>{student.label}</bdi> <small>{student.email}</small>
          </a>
          <button
            class="button round bare"
            aria-label={`Change ${student.label}`}
            onClick={() => setEditedId(student.id)}
          >
            <Icon path={ICONS.pencil} />
          </button>
        </li>
      ))}
    </ol>
  );
  return (
    <div class="desk-pair classes-pair">
      <Card title="Students" badge={DESK_ICONS.people}>
        {list('Students', group.students)}
        <p class="quiet">The pencil renames, moves, joins or removes a student.</p>
        {group.former.length > 0 && <h3>Left this class</h3>}
        {group.former.length > 0 && list('Left this class', group.former)}
      </Card>
      <div class="stack">
        <Card title="Add students" badge={DESK_ICONS.plus}>
          <RosterBox rows={2}>
            {(roster, reset) => (
              <RosterUpdate
                people={people}
                group={group}
                roster={roster}
                onDone={(done) => (reset(), setNote(done))}
              />
            )}
          </RosterBox>
          <p class="desk-note" role="status">
            {note && <span key={note}>{note}</span>}
          </p>
        </Card>
        <ThisClass group={group} people={people} />
      </div>
      {edited && (
        <StudentDialog student={edited} group={group} people={people} onClose={() => setEditedId('')} />
      )}
    </div>
  );
}
