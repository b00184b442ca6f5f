import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Dialog } from '../../ui/dialog';
import { Icon, ICONS } from '../../ui/icon';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { type Undoable, UndoNote } from '../kit/undo-note';
import { deletedClass } from './classes-page';
import { deleteClass, removeStudent } from './erase';
import { MAX_NAME_LETTERS, tidyName } from './names';
import { StudentDialog } from './student-dialog';
import type { RosterStudent } from './reader/read-roster';
import { addStudents, type Class, ownSections, type Student, renameClass } from './roster';
import { RosterBox } from './reader/roster-box';

function ThisClass({ group }: { group: Class }): VNode {
  const [isAsking, setAsking] = useState(false);
  const [name, setName] = useState<string | undefined>(undefined);

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    await renameClass(group.id, tidyName(name ?? '') || group.name);
  }

  async function remove(): Promise<void> {
    setAsking(false);
    const undo = await deleteClass(group.id);
    deletedClass.value = { what: `Deleted “${group.name}”.`, undo };
    location.hash = '#/teacher/classes';
  }

  return (
    <Card title="This class" badge={ICONS.pencil}>
      <form class="classes-form" onSubmit={rename}>
        <label>
          Class name
          <input
            type="text"
            maxLength={MAX_NAME_LETTERS}
            value={name ?? group.name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button class="button">Rename</button>
      </form>
      <button class="button" onClick={() => setAsking(true)}>
        <Icon path={DESK_ICONS.bin} />
        Delete this class
      </button>
      {isAsking && (
        <Dialog title="Delete this class?" onClose={() => setAsking(false)}>
          <p>
            {`“${group.name}” will leave this device, with the names, emails, codes and grades of its ${counted(group.students.length, 'student')}. Your assignments stay.`}
          </p>
          <div class="row">
            <button class="button" data-focus onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button class="button" onClick={remove}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}

export function StudentsPage({ group, classes }: { group: Class; classes: Class[] }): VNode {
  const [editedId, setEditedId] = useState('');
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  const [note, setNote] = useState('');
  const edited = group.students.find(({ id }) => id === editedId);

  async function add(roster: RosterStudent[]): Promise<void> {
    const listed = ownSections(group, roster);
    const { count, areNewcomers } = await addStudents(group, listed);
    const known = listed.length - count;
    setNote(
      [
        `Added ${counted(count, 'student')}.`,
        known > 0 && `${counted(known, 'name was', 'names were')} here already.`,
        listed.length < roster.length &&
          `Left out ${counted(roster.length - listed.length, 'student')} in other sections.`,
        areNewcomers && 'New students owe no work from before today. The pencil changes that.',
      ]
        .filter(Boolean)
        .join(' '),
    );
  }

  async function remove(student: Student): Promise<void> {
    setEditedId('');
    const undo = await removeStudent(student);
    setUndoable({
      what: `Removed ${student.label}, with all their work.`,
      undo,
    });
  }

  return (
    <>
      <div class="desk-pair classes-pair">
        <Card title="Students" badge={DESK_ICONS.people}>
          <ol class="classes-students" aria-label="Students" translate={false}>
            {group.students.map((student) => (
              <li key={student.id}>
                <a href={`#/teacher/classes/${group.id}/${student.id}`}>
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
          <p class="quiet">The pencil renames, moves or removes a student.</p>
        </Card>
        <div class="stack">
          <Card title="Add students" badge={DESK_ICONS.plus}>
            <RosterBox rows={2}>
              {(students, reset) => (
                <button class="button filled" onClick={() => (reset(), add(students))}>
                  Add to this class
                </button>
              )}
            </RosterBox>
            <p class="desk-note" role="status">
              {note && <span key={note}>{note}</span>}
            </p>
          </Card>
          <ThisClass group={group} />
        </div>
      </div>
      {edited && (
        <StudentDialog
          student={edited}
          group={group}
          classes={classes}
          onRemove={() => remove(edited)}
          onClose={() => setEditedId('')}
        />
      )}
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
    </>
  );
}
