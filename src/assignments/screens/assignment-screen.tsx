import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LessonProps } from '../../games/listing';
import { bank } from '../../words/bank/bank';
import { LinkError } from '../link';
import { openAssignment } from '../open-assignment';
import { HandInPanel } from './hand-in-panel';
import { LinkBox } from './link-box';

interface AssignmentScreenProps {
  /** The one that links to this game take. */
  route: string;
  code: string;
  Game: ComponentType<LessonProps>;
}

/** What a pupil's link opens: a game with the teacher's parts, and a code to hand in. */
export function AssignmentScreen({ route, code, Game }: AssignmentScreenProps): VNode {
  const opened = useMemo(() => (code ? openAssignment(bank, code) : undefined), [code]);
  if (!opened || opened instanceof LinkError)
    return <LinkBox key={code} route={route} problem={opened?.message} />;
  return (
    <Game
      key={code}
      lesson={opened.lesson}
      owner={undefined}
      onReport={() => undefined}
      ending={(report) => <HandInPanel opened={opened} report={report} />}
    />
  );
}
