import type { VNode } from 'preact';
import type { Audience } from '../store/shelf';
import { readClasses } from './roster';
import { useClassData } from './use-classes';
import './classes.css';

interface AudiencePickerProps {
  value: Audience;
  onChange(value: Audience): void;
}

/** Whom an assignment is for: whole classes, or chosen students. It draws nothing if she has no class. */
export function AudiencePicker({ value, onChange }: AudiencePickerProps): VNode | undefined {
  const classes = useClassData(readClasses, []);
  if (!classes?.length) return undefined;
  return (
    <fieldset>
      <legend>Who is it for?</legend>
      {classes.map(({ id, name }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={value.classIds.includes(id)}
            onChange={({ currentTarget: { checked } }) =>
              onChange({
                ...value,
                classIds: [...value.classIds.filter((one) => one !== id), ...(checked ? [id] : [])],
              })
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
