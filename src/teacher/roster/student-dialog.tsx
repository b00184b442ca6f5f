import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog';
import { MAX_NAME_LETTERS, tidyName } from './names';
import { changeStudent, type Class, orderAfter, type Student } from './roster';

interface StudentDialogProps {
  student: Student;
  group: Class;
  classes: Class[];
  onRemove(): void;
  onClose(): void;
}

/** Between his new neighbors, so that nobody else's row changes. */
function orderAt(place: number, others: Student[]): number {
  const [before, after] = [others[place - 1]?.order, others[place]?.order];
  return after === undefined ? orderAfter(others) : ((before ?? after - 2) + after) / 2;
}

export function StudentDialog({ student, group, classes, onRemove, onClose }: StudentDialogProps): VNode {
  const number = group.students.findIndex(({ id }) => id === student.id) + 1;

  async function save(form: HTMLFormElement): Promise<void> {
    const typed = (field: string): string => String(new FormData(form).get(field) ?? '').trim();
    const [name, email, place] = [
      tidyName(typed('name')),
      typed('email').toLowerCase(),
      Number(typed('place')),
    ];
    const other = classes.find(({ id }) => id === typed('class') && id !== group.id);
    // Only what she changed, as another tab may have changed the rest.
    await changeStudent(student.id, {
      ...(name && name !== student.name && { name }),
      ...(email !== student.email && { email }),
      ...(typed('joined') !== student.joined && { joined: typed('joined') }),
      ...(place !== number && {
        order: orderAt(
          place - 1,
          group.students.filter(({ id }) => id !== student.id),
        ),
      }),
      ...(other && { classId: other.id, order: orderAfter(other.students) }),
    });
    onClose();
  }

  return (
    <Dialog title="Change a student" onClose={onClose}>
      <form class="classes-form" onSubmit={(event) => (event.preventDefault(), save(event.currentTarget))}>
        <label>
          Name
          <input
            type="text"
            name="name"
            data-focus
            required
            maxLength={MAX_NAME_LETTERS}
            defaultValue={student.name}
          />
        </label>
        <label>
          Email
          <input
            type="text"
            name="email"
            inputMode="email"
            pattern="\s*\S+@\S+\.\S+\s*"
            title="An email address"
            maxLength={200}
            defaultValue={student.email}
          />
        </label>
        {classes.length > 1 && (
          <label>
            Class
            <select name="class">
              {[group, ...classes.filter(({ id }) => id !== group.id)].map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <label>
          Joined on (earlier work is not owed)
          <input type="date" name="joined" max="9999-12-31" defaultValue={student.joined} />
        </label>
        <label>
          Place in the list
          <input
            type="number"
            name="place"
            required
            min={1}
            max={group.students.length}
            defaultValue={String(number)}
          />
        </label>
        <div class="row">
          <button class="button filled">Save</button>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="button bare alarm" onClick={onRemove}>
            Remove
          </button>
        </div>
      </form>
    </Dialog>
  );
}
