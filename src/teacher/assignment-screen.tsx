import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LessonGame } from '../games/rain/lesson-game';
import { LinkError } from '../words/assignments/link';
import { openAssignment } from '../words/assignments/open-assignment';
import { bank } from '../words/bank';
import { HandInPanel } from './pupil/hand-in-panel';
import { LinkBox } from './pupil/link-box';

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
