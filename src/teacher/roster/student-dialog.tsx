import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog';
import { Input } from '../kit/fields';
import { undoably } from '../kit/notices';
import { MAX_NAME_LETTERS, tidyName } from '../store/book/names';
import { type Class, type People, placesIn, type Student } from '../store/book/people';
import { changeStudent, join } from '../store/decisions';
import { removeStudent } from '../store/erase';
import { changed } from '../store/shelf';
import { enrolling, leaving, moving, orderIn } from './roster';

const LEFT = 'left';

interface StudentDialogProps {
  student: Student;
  group: Class;
  people: People;
  onClose(): void;
}

export function StudentDialog({ student, group, people, onClose }: StudentDialogProps): VNode {
  const number = group.students.indexOf(student) + 1;
  const places = placesIn(student, group.id);
  const joined = places.map(({ from }) => from).sort()[0] ?? '';
  const others = people.classes.filter((other) => other !== group);

  /** Between his new neighbors, so that nobody else's row changes. */
  function orderAt(place: number): number {
    const orders = group.students.filter((other) => other !== student).map((other) => orderIn(group, other));
    const after = orders[place] ?? (orders.at(-1) ?? 0) + 2;
    return ((orders[place - 1] ?? after - 2) + after) / 2;
  }

  async function save(form: HTMLFormElement): Promise<void> {
    const typed = (field: string): string => String(new FormData(form).get(field) ?? '').trim();
    const [name, email, place, from] = [
      tidyName(typed('name')),
      typed('email').toLowerCase(),
      Number(typed('place')),
      typed('joined'),
    ];
    const [to, same] = [others.find(({ id }) => id === typed('class')), people.studentOf(typed('same'))];
    const edited =
      from === joined && place === number
        ? []
        : places.map((old) => ({ ...old, from, order: orderAt(place - 1) }));
    const { names, emails } = student.record;
    onClose();
    // Only what she changed, as another tab may have changed the rest.
    await changeStudent(student, {
      names: name && name !== student.name ? [changed(name, names.at(-1))] : [],
      emails: email === student.email ? [] : [changed(email, emails.at(-1))],
      enrollments: enrolling(
        student,
        to ? moving(student, group, to) : typed('class') === LEFT ? leaving(student, group.id) : edited,
      ),
    });
    if (same)
      await undoably(`${student.label} and ${same.label} are one student.`, () => join(student, same));
  }

  function remove(): void {
    onClose();
    void undoably(`Removed ${student.label}, with all their work.`, () => removeStudent(student));
  }

  return (
    <Dialog title="Change a student" onClose={onClose}>
      <form class="desk-fields" onSubmit={(event) => (event.preventDefault(), save(event.currentTarget))}>
        <Input
          label="Name"
          name="name"
          data-focus
          required
          maxLength={MAX_NAME_LETTERS}
          defaultValue={student.name}
        />
        <Input
          label="Email"
          name="email"
          inputMode="email"
          pattern="\s*\S+@\S+\.\S+\s*"
          title="An email address"
          maxLength={200}
          defaultValue={student.email}
        />
        {number > 0 && (
          <>
            <label>
              Class
              <select name="class">
                {[group, ...others, { id: LEFT, name: 'Has left (the grades stay)' }].map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <Input
              label="Joined on (earlier work is not owed)"
              type="date"
              name="joined"
              max="9999-12-31"
              defaultValue={joined}
            />
            <Input
              label="Place in the list"
              type="number"
              name="place"
              required
              min={1}
              max={group.students.length}
              defaultValue={String(number)}
            />
          </>
        )}
        <label>
          The same student as
          <select name="same">
            <option value="">Nobody else</option>
            {[group, ...others].map(({ id, name, students }) => (
              <optgroup key={id} label={name} translate={false}>
                {students.map(
                  (other) =>
                    other !== student && (
                      <option key={other.id} value={other.id}>
                        {other.label}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </select>
        </label>
        <div class="row">
          <button class="button filled">Save</button>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="button bare alarm" onClick={remove}>
            Remove
          </button>
        </div>
      </form>
    </Dialog>
  );
}
