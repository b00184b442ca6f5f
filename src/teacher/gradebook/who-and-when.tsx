import type { VNode } from 'preact';
import { dayTextOf } from '../../platform/days';
import { Switch } from '../../ui/switch';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { AudiencePicker } from '../roster/audience-picker';
import { decide, NOBODY_NAMED } from '../store/shelf';
import { useBook } from '../store/use-book';

/** What she says about an assignment that its link does not carry. */
export function WhoAndWhen({ id }: { id: string }): VNode | undefined {
  const book = useBook({});
  const assigned = book?.assignedOf(id);
  if (!book?.classes.length || !assigned) return undefined;
  const { saved, isBefore, opened } = assigned;
  const { due, steps, follows } = opened.assignment;
  const audience = saved.audience?.value ?? NOBODY_NAMED;
  const isNamed = audience.classIds.some(book.classOf) || audience.studentIds.some(book.studentOf);
  return (
    <Card title="In the grade book" badge={DESK_ICONS.people} class="desk-screen-only">
      <AudiencePicker value={audience} onChange={(value) => decide(saved, { audience: value })} />
      {!isNamed && (
        <p class="quiet">
          With nobody ticked, a class owes it once more than half of the class has turned it in.
        </p>
      )}
      {steps.includes('check') && !follows && (
        <Switch
          label="It is a “before”, and stays out of averages"
          on={isBefore}
          onChange={(isOn) => decide(saved, { isBefore: isOn })}
        />
      )}
      {(!due || due >= dayTextOf(Date.now()) || saved.closed?.value) && (
        <Switch
          label="Closed: missing work counts 0"
          on={!!saved.closed?.value}
          onChange={(isOn) => decide(saved, { closed: isOn ? dayTextOf(Date.now()) : '' })}
        />
      )}
    </Card>
  );
}
