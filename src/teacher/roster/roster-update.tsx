import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Switch } from '../../ui/switch';
import { type Class, classIdsOf, type People, type Student } from '../store/book/people';
import { applyRoster, changeOf, joiningDay, type Listed, ownSections, type RosterStudent } from './roster';

interface RosterUpdateProps {
  people: People;
  group: Class;
  roster: RosterStudent[];
  onDone(note: string): void;
}

/** Shows what a newer roster would change, before it is changed. */
export function RosterUpdate({ people, group, roster, onDone }: RosterUpdateProps): VNode {
  const listed = useMemo(() => ownSections(group, roster), [group, roster]);
  const { known, alike, fresh, unlisted } = useMemo(() => changeOf(people, group, listed), [people, listed]);
  const [flipped, setFlipped] = useState<string[]>([]);
  const isMember = (student: Student): boolean => classIdsOf(student).includes(group.id);
  // A namesake in another class may well be another child, and a few typed names are not the whole class.
  const isWhole = known.length + alike.length > group.students.length / 2;
  const isOn = (student: Student): boolean =>
    flipped.includes(student.id) !== (unlisted.includes(student) || isMember(student));
  const flip = ({ id }: Student): void =>
    setFlipped(flipped.includes(id) ? flipped.filter((one) => one !== id) : [...flipped, id]);
  const added = [...fresh, ...alike.flatMap(([one, student]) => (isOn(student) ? [] : one))];
  const same = [...known, ...alike.filter(([, student]) => isOn(student))];
  const coming = [
    ...added,
    ...same.flatMap(([one, student]) => (group.students.includes(student) ? [] : one)),
  ];
  const left = isWhole ? unlisted.filter(isOn) : [];
  const describe = ({ name, email }: Listed): string => (email ? `${name} (${email})` : name);

  async function apply(): Promise<void> {
    const here = listed.length - coming.length;
    const notes = [
      `Added ${counted(coming.length, 'student')}.`,
      here > 0 && `${counted(here, 'name was', 'names were')} here already.`,
      left.length > 0 &&
        `${counted(left.length, 'student has', 'students have')} left, and will owe no more work.`,
      listed.length < roster.length &&
        `Left out ${counted(roster.length - listed.length, 'student')} in other sections.`,
      coming.length > 0 &&
        joiningDay(group, coming.length) &&
        'New students owe no earlier work. The pencil changes that.',
    ];
    onDone(notes.filter(Boolean).join(' '));
    await applyRoster(group, same, added, left);
  }

  return (
    <>
      <p key={coming.length}>
        <b>New:</b> <span translate={false}>{coming.map(({ name }) => name).join(', ') || 'nobody'}</span>
      </p>
      {alike.map(([one, student]) => (
        <Switch
          key={student.id}
          label={`${describe(one)} is ${describe(student)}${isMember(student) ? '' : ` of ${people.classOf(classIdsOf(student)[0] ?? '')?.name}`}`}
          on={isOn(student)}
          onChange={() => flip(student)}
        />
      ))}
      {isWhole &&
        unlisted.map((student) => (
          <Switch
            key={student.id}
            label={`${student.label} has left`}
            on={isOn(student)}
            onChange={() => flip(student)}
          />
        ))}
      <button class="button filled" onClick={apply}>
        {left.length > 0 ? 'Change this class' : 'Add to this class'}
      </button>
    </>
  );
}
