import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LessonGame } from '../../games/rain/screens/lesson-game';
import { LinkError } from '../link';
import { openAssignment } from '../open-assignment';
import { bank } from '../../words/bank/bank';
import { HandInPanel } from './hand-in-panel';
import { LinkBox } from './link-box';

/** What a pupil's link opens: Rain with the teacher's roots, and a code to hand in. */
export default function AssignmentScreen({ path }: { path: string }): VNode {
  const opened = useMemo(() => (path ? openAssignment(bank, path) : undefined), [path]);
  if (!opened || opened instanceof LinkError) return <LinkBox key={path} problem={opened?.message} />;
  return (
    <LessonGame
      key={path}
      lesson={opened.lesson}
      ending={(report) => <HandInPanel opened={opened} report={report} />}
    />
  );
}
