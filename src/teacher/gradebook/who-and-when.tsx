// What she says about an assignment that its link does not carry.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { mayBeBefore } from '../../assignments/types';
import { dayTextOf } from '../../platform/days';
import { Switch } from '../../ui/switch';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { AudiencePicker } from '../roster/audience-picker';
import { decide, type Decisions, NOBODY_NAMED } from '../store/shelf';
import { useBook } from '../store/use-book';

/** It leads the page: a "before" that she overlooks would count in every average. */
export function BeforeSwitch({ id }: { id: string }): VNode | undefined {
  const assigned = useBook({})?.assignedOf(id);
  if (!assigned || !mayBeBefore(assigned.opened.assignment)) return undefined;
  return (
    <Switch
      label="This Check is a “before”, and stays out of averages"
      on={assigned.isBefore}
      onChange={(isBefore) => decide(assigned.saved, { isBefore })}
    />
  );
}

export function WhoAndWhen({ id }: { id: string }): VNode | undefined {
  const book = useBook({});
  // A tick shows at once, and a second one builds on it, before either has been read back.
  const [unread, setUnread] = useState<Decisions>({});
  useLayoutEffect(() => setUnread({}), [book]);
  const assigned = book?.assignedOf(id);
  if (!book?.classes.length || !assigned) return undefined;
  const { saved, opened } = assigned;
  const { due } = opened.assignment;
  const { audience = saved.audience?.value ?? NOBODY_NAMED, closed = saved.closed?.value } = unread;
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
          With nobody checked, a class owes it once more than half has turned it in. To type grades, check the
          class.
        </p>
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
