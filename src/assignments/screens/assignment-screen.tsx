import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useProgress } from '../../course/progress';
import { Runner } from '../../course/runner';
import type { ListProps } from '../../games/listing';
import { nextStep } from '../../learning/order';
import { useLoaded } from '../../ui/use-loaded';
import { currentPlayer, saveOf } from '../../records/records';
import { NotMe } from '../../ui/players/not-me';
import { useStored } from '../../ui/use-stored';
import { bank } from '../../words/bank/bank';
import { describeDue } from '../due';
import { carryOverRain } from '../earlier-progress';
import { LinkError } from '../link';
import { openAssignment, type Opened } from '../open-assignment';
import { NICKNAME, noteAssignment } from '../player-assignments';
import { turnInOf } from '../turn-in';
import { AssignmentPage } from './assignment-page';
import { LinkBox } from './link-box';
import { NamePage } from './name-page';
import { TurnInPanel } from './turn-in-panel';

interface AssignmentScreenProps {
  /** The one that this link has, or "" in the one-file game. */
  route: string;
  code: string;
  /** Given for a link that opens a game by itself, with nothing to turn in. */
  Game?: ComponentType<ListProps>;
}

function Owner({ opened: { lesson, assignment }, name }: { opened: Opened; name?: string }): VNode {
  return (
    <div class="assignment-owner">
      <NotMe
        name={name}
        nameOf={async ({ id }) => (await saveOf(NICKNAME, lesson.id, id).read())?.nickname}
      />
      {assignment.due && <p class="quiet">{describeDue(assignment.due, Date.now())}</p>}
    </div>
  );
}

/** One player's go at an assignment. */
function PlayersGo({ route, opened }: { route: string; opened: Opened }): VNode | undefined {
  const { code, lesson, assignment } = opened;
  const player = currentPlayer();
  const progress = useProgress(lesson.id);
  const nickname = saveOf(NICKNAME, lesson.id, player.id);
  const name = useStored(async () => (await nickname.read())?.nickname.trim() ?? '', [nickname], []);
  const [asked, setAsked] = useState<{ step?: string } | undefined>(undefined);
  // An assignment of one step opens in it.
  const first = useMemo(
    () => (progress && lesson.steps.length === 1 ? nextStep(lesson, progress) : undefined),
    [!progress],
  );
  const open = asked ? asked.step : first;
  const onOpen = (step?: string): void => setAsked({ step });

  function note(isTurnedIn: boolean): void {
    const { title, due, steps, levels } = assignment;
    // The one-file game has no menu to come back from.
    if (!route || !progress) return;
    const row = { route, code, title, due, steps, levels, progress: progress.steps, isTurnedIn };
    noteAssignment(lesson.id, { version: 2, ...row }, player.id);
  }
  useLayoutEffect(() => note(false), [JSON.stringify(progress?.steps)]);
  if (!progress || name === undefined) return;

  const owner = <Owner opened={opened} name={name} />;
  const isBegun = Object.keys(progress.steps).length > 0;
  if (!name && !(isBegun && open)) {
    const onName = (typed: string): void => void nickname.write({ version: 1, nickname: typed });
    return <NamePage {...{ lesson, isBegun, owner, onName }} />;
  }
  return (
    <Runner {...{ lesson, progress, open, owner, onOpen }}>
      <AssignmentPage {...{ lesson, progress, isBegun, name, owner, onOpen }}>
        <TurnInPanel
          opened={opened}
          turnIn={turnInOf(opened, progress, name, player.id)}
          onSent={() => note(true)}
        />
      </AssignmentPage>
    </Runner>
  );
}

/** What a student's link opens: a lesson on the teacher's parts, and a code to turn in. */
export function AssignmentScreen({ route, code, Game }: AssignmentScreenProps): VNode | undefined {
  const opened = useMemo(() => (code ? openAssignment(bank, code) : undefined), [code]);
  const key = `${currentPlayer().id}/${code}`;
  const carried = useLoaded(async () => {
    if (opened && !(opened instanceof LinkError)) await carryOverRain(opened.lesson);
    return key;
  }, [key]);
  if (!opened || opened instanceof LinkError)
    return <LinkBox key={code} route={route} problem={opened?.message} />;
  if (Game) return <Game key={key} lesson={opened.lesson} owner={<Owner opened={opened} />} />;
  return carried === key ? <PlayersGo key={key} route={route} opened={opened} /> : undefined;
}
