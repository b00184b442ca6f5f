import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dayTextOf } from '../../platform/days';
import { Switch } from '../../ui/switch';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { AudiencePicker } from '../roster/audience-picker';
import { decide, type Decisions, NOBODY_NAMED } from '../store/shelf';
import { useBook } from '../store/use-book';

/** What she says about an assignment that its link does not carry. */
export function WhoAndWhen({ id }: { id: string }): VNode | undefined {
  const book = useBook({});
  // A tick shows at once, and a second one builds on it, before either has been read back.
  const [unread, setUnread] = useState<Decisions>({});
  useLayoutEffect(() => setUnread({}), [book]);
  const assigned = book?.assignedOf(id);
  if (!book?.classes.length || !assigned) return undefined;
  const { saved, opened } = assigned;
  const { due, steps, follows } = opened.assignment;
  const {
    audience = saved.audience?.value ?? NOBODY_NAMED,
    isBefore = assigned.isBefore,
    closed = saved.closed?.value,
  } = unread;
  const isNamed = audience.classIds.some(book.classOf) || audience.studentIds.some(book.studentOf);
  const today = dayTextOf(Date.now());
  function change(decisions: Decisions): void {
    setUnread({ ...unread, ...decisions });
    void decide(saved, decisions);
  }
  return (
    <Card title="In the grade book" badge={DESK_ICONS.people} class="desk-screen-only">
      <AudiencePicker value={audience} onChange={(value) => change({ audience: value })} />
      {!isNamed && (
        <p class="quiet">
          With nobody ticked, a class owes it once more than half of the class has turned it in.
        </p>
      )}
      {steps.includes('check') && !follows && (
        <Switch
          label="It is a “before”, and stays out of averages"
          on={isBefore}
          onChange={(isOn) => change({ isBefore: isOn })}
        />
      )}
      {(!due || due >= today || closed) && (
        <Switch
          label="Closed: missing work counts 0"
          on={!!closed}
          onChange={(isOn) => change({ closed: isOn ? today : '' })}
        />
      )}
    </Card>
  );
}
