import type { ComponentType, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LessonProps } from '../../games/listing';
import { currentPlayer, saveOf } from '../../records/records';
import { NotMe } from '../../ui/players/not-me';
import { useLoaded } from '../../ui/use-loaded';
import { bank } from '../../words/bank/bank';
import type { LessonReport } from '../../learning/lesson';
import { describeDue } from '../due';
import { stepsLeft } from '../../learning/figures';
import { turnInOf } from '../turn-in';
import { NICKNAME, noteAssignment } from '../player-assignments';
import { LinkError } from '../link';
import { openAssignment, type Opened } from '../open-assignment';
import { TurnInPanel } from './turn-in-panel';
import { LinkBox } from './link-box';

interface AssignmentScreenProps {
  /** The one that links to this game take. */
  route: string;
  code: string;
  Game: ComponentType<LessonProps>;
}

/** One player's go at an assignment. */
function PlayersGo({ route, code, Game, opened }: AssignmentScreenProps & { opened: Opened }): VNode {
  const { lesson, assignment, parts } = opened;
  const { title, due, steps, levels } = assignment;
  const player = currentPlayer();
  const save = saveOf(NICKNAME, lesson.id, player.id);
  const saved = useLoaded(save.read, []);
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const nickname = typed ?? saved?.nickname ?? player.name;

  function note({ progress }: LessonReport, isTurnedIn: boolean): void {
    // The one-file game has no menu to come back from.
    if (route)
      noteAssignment(
        lesson.id,
        { version: 2, route, code, title, due, steps, levels, progress, isTurnedIn },
        player.id,
      );
  }

  function rename(name: string): void {
    setTyped(name);
    void save.write({ version: 1, nickname: name });
  }

  const whose = (
    <NotMe
      name={nickname}
      nameOf={async ({ id }) => (await saveOf(NICKNAME, lesson.id, id).read())?.nickname}
    />
  );
  return (
    <Game
      lesson={lesson}
      owner={
        <div class="assignment-owner">
          {whose}
          {due && <p class="quiet">{describeDue(due, Date.now())}</p>}
        </div>
      }
      onReport={(report) => note(report, false)}
      ending={(report) => (
        <>
          <TurnInPanel
            opened={opened}
            turnIn={turnInOf(lesson.id, parts, report, nickname, player.id)}
            typed={nickname}
            onType={rename}
            onCopied={() => note(report, stepsLeft(lesson, report).length === 0)}
          />
          {whose}
        </>
      )}
    />
  );
}

/** What a student's link opens: a game with the teacher's parts, and a code to turn in. */
export function AssignmentScreen(props: AssignmentScreenProps): VNode {
  const { route, code } = props;
  const opened = useMemo(() => (code ? openAssignment(bank, code) : undefined), [code]);
  if (!opened || opened instanceof LinkError)
    return <LinkBox key={code} route={route} problem={opened?.message} />;
  return <PlayersGo key={`${currentPlayer().id}/${code}`} {...props} opened={opened} />;
}
