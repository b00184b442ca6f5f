import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Tick } from '../kit/fields';
import type { Class, Student } from '../store/book/people';
import type { Audience } from '../store/shelf';
import { usePeople } from '../store/use-book';

interface AudiencePickerProps {
  value: Audience;
  onChange(value: Audience): void;
}

/** Whom an assignment is for: whole classes, or chosen students. It draws nothing if she has no class. */
export function AudiencePicker({ value, onChange }: AudiencePickerProps): VNode | undefined {
  const people = usePeople();
  const [isListing, setListing] = useState(false);
  if (!people?.classes.length) return undefined;
  const chosen = value.studentIds.flatMap((id) => people.studentOf(id)?.label ?? []);

  function tick(key: keyof Audience, who: Class | Student): VNode {
    const others = value[key].filter((id) => who.records.every((record) => record.id !== id));
    const isOn = others.length < value[key].length;
    return (
      <Tick
        key={who.id}
        isOn={isOn}
        onChange={() => onChange({ ...value, [key]: isOn ? others : [...others, who.id] })}
      >
        <bdi translate={false}>{'label' in who ? who.label : who.name}</bdi>
      </Tick>
    );
  }

  return (
    <fieldset class="desk-ticks">
      <legend>Who is it for?</legend>
      <div>{people.classes.map((group) => tick('classIds', group))}</div>
      <details onToggle={(event) => setListing(event.currentTarget.open)}>
        <summary>
          <span key={chosen.length}>
            {chosen.length > 0
              ? `${counted(chosen.length, 'chosen student')}: ${chosen.join(', ')}`
              : 'Choose students'}
          </span>
        </summary>
        {isListing &&
          people.classes.map(({ id, name, students }) => (
            <fieldset key={id} class="desk-ticks">
              <legend translate={false}>{name}</legend>
              <div>{students.map((student) => tick('studentIds', student))}</div>
            </fieldset>
          ))}
      </details>
    </fieldset>
  );
}
