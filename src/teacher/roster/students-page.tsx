import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Dialog } from '../../ui/dialog';
import { Icon, ICONS } from '../../ui/icon';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { type Undoable, UndoNote } from '../kit/undo-note';
import { deletedClass } from './classes-page';
import { deleteClass, removePupil } from './erase';
import { MAX_NAME_LETTERS, tidyName } from './names';
import { PupilDialog } from './student-dialog';
import type { RosterPupil } from './reader/read-roster';
import { addPupils, type Class, ownSections, type Pupil, renameClass } from './roster';
import { RosterBox } from './reader/roster-box';
import { noteChange } from './use-classes';

function ThisClass({ group }: { group: Class }): VNode {
  const [isAsking, setAsking] = useState(false);
  const [name, setName] = useState<string | undefined>(undefined);

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    await renameClass(group.id, tidyName(name ?? '') || group.name);
    noteChange();
  }

  async function remove(): Promise<void> {
    setAsking(false);
    const undo = await deleteClass(group.id);
    deletedClass.value = { what: `Deleted “${group.name}”.`, undo: () => undo().then(noteChange) };
    location.hash = '#/teacher/classes';
    noteChange();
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
            {`“${group.name}” will leave this device, with the names, emails, codes and grades of its ${counted(group.pupils.length, 'pupil')}. Your assignments stay.`}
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

export function PupilsPage({ group, classes }: { group: Class; classes: Class[] }): VNode {
  const [editedId, setEditedId] = useState('');
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  const [note, setNote] = useState('');
  const edited = group.pupils.find(({ id }) => id === editedId);

  async function add(roster: RosterPupil[]): Promise<void> {
    const listed = ownSections(group, roster);
    const { count, areNewcomers } = await addPupils(group, listed);
    const known = listed.length - count;
    setNote(
      [
        `Added ${counted(count, 'pupil')}.`,
        known > 0 && `${counted(known, 'name was', 'names were')} here already.`,
        listed.length < roster.length &&
          `Left out ${counted(roster.length - listed.length, 'pupil')} in other sections.`,
        areNewcomers && 'New pupils owe no work from before today. The pencil changes that.',
      ]
        .filter(Boolean)
        .join(' '),
    );
    noteChange();
  }

  async function remove(pupil: Pupil): Promise<void> {
    setEditedId('');
    const undo = await removePupil(pupil);
    setUndoable({
      what: `Removed ${pupil.label}, with all their work.`,
      undo: () => undo().then(noteChange),
    });
    noteChange();
  }

  return (
    <>
      <div class="desk-pair classes-pair">
        <Card title="Pupils" badge={DESK_ICONS.people}>
          <ol class="classes-pupils" aria-label="Pupils" translate={false}>
            {group.pupils.map((pupil) => (
              <li key={pupil.id}>
                <a href={`#/teacher/classes/${group.id}/${pupil.id}`}>
                  <bdi>{pupil.label}</bdi> <small>{pupil.email}</small>
                </a>
                <button
                  class="button round bare"
                  aria-label={`Change ${pupil.label}`}
                  onClick={() => setEditedId(pupil.id)}
                >
                  <Icon path={ICONS.pencil} />
                </button>
              </li>
            ))}
          </ol>
          <p class="quiet">The pencil renames, moves or removes a pupil.</p>
        </Card>
        <div class="stack">
          <Card title="Add pupils" badge={DESK_ICONS.plus}>
            <RosterBox rows={2}>
              {(pupils, reset) => (
                <button class="button filled" onClick={() => (reset(), add(pupils))}>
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
        <PupilDialog
          pupil={edited}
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
