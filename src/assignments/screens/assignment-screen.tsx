import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ProgressInHand, useProgress } from '../../course/progress';
import { Runner } from '../../course/runner';
import { GAMES } from '../../games/games';
import type { GameLink, ListProps } from '../../games/listing';
import { nextStep } from '../../learning/order';
import { currentPlayer, saveOf } from '../../records/records';
import { lazy } from '../../ui/lazy';
import { NotMe } from '../../ui/players/not-me';
import { useLoaded } from '../../ui/use-loaded';
import { useStored } from '../../ui/use-stored';
import { bank } from '../../words/bank/bank';
import { describeDue } from '../due';
import { carryOverRain } from '../earlier-progress';
import { LinkError } from '../link';
import { openAssignment, type Opened } from '../open-assignment';
import { NICKNAME, noteAssignment } from '../player-assignments';
import { GAME_ROUTE } from '../routes';
import type { Lms } from '../scorm/lms';
import { isLmsStudent, takeUpPlace, useReport } from '../scorm/visit';
import { turnInOf } from '../turn-in';
import { isJustGame } from '../types';
import { AssignmentPage } from './assignment-page';
import { LinkBox } from './link-box';
import { NamePage } from './name-page';
import { ReportPanel } from './report-panel';
import { TurnInPanel } from './turn-in-panel';

const NO_LMS =
  'Your class site is not answering, so no grade can go to it. Open this from there again, or play here and give your teacher the turn-in code at the end.';
const REFUSED = 'Your class site is not saving your work. Stay on this device: you will get a turn-in code.';

const GAME_LINK = GAMES.flatMap(({ links = [] }) => links).find(({ route }) => route === GAME_ROUTE);
const JustGame = lazy(() => (GAME_LINK as GameLink).load());

interface AssignmentScreenProps {
  /** The one that this link has, or "" in the one-file game. */
  route: string;
  code: string;
  /** Given for a link that opens a game by itself, with nothing to turn in. */
  Game?: ComponentType<ListProps>;
  /** Given in a SCORM package. */
  lms?: Lms | 'absent';
}

interface GoProps extends Pick<AssignmentScreenProps, 'route' | 'lms'> {
  opened: Opened;
}

function Owner({ opened, name, lms }: Omit<GoProps, 'route'> & { name?: string }): VNode {
  const { lesson, assignment } = opened;
  return (
    <div class="assignment-owner">
      {lms === 'absent' && <p class="alarm">{NO_LMS}</p>}
      <NotMe
        name={name}
        nameOf={async ({ id }) => (await saveOf(NICKNAME, lesson.id, id).read())?.nickname}
        isHidden={isLmsStudent}
      />
      {assignment.due && <p class="quiet">{describeDue(assignment.due, Date.now())}</p>}
    </div>
  );
}

function Go(props: GoProps & { progress: ProgressInHand; name: string; onName(name: string): void }): VNode {
  const { route, opened, progress, name, onName } = props;
  const { code, lesson, assignment } = opened;
  const player = currentPlayer();
  const lms = props.lms === 'absent' ? undefined : props.lms;
  // An assignment of one step opens in it, unless it has a student to greet.
  const [open, onOpen] = useState(lesson.steps.length === 1 && !lms ? nextStep(lesson, progress) : undefined);
  const turnIn = turnInOf(opened, progress, name, player.id);
  const report = useReport(lms, opened, progress, turnIn);

  function note(isTurnedIn: boolean): void {
    const { title, due, steps, levels } = assignment;
    // The one-file game has no menu to come back from.
    if (!route) return;
    const row = { route, code, title, due, steps, levels, progress: progress.steps, isTurnedIn };
    noteAssignment(lesson.id, { version: 2, ...row }, player.id);
  }
  useLayoutEffect(() => note(false), [JSON.stringify(progress.steps)]);

  const warning = report?.isRefused && <p class="alarm">{REFUSED}</p>;
  const owner = report ? warning : <Owner opened={opened} name={name} lms={props.lms} />;
  const isBegun = Object.keys(progress.steps).length > 0;
  if (!name && !lms && !(isBegun && open)) return <NamePage {...{ lesson, isBegun, owner, onName }} />;

  const panel = <TurnInPanel {...{ opened, turnIn }} onSent={() => note(true)} />;
  return (
    <Runner {...{ lesson, progress, open, owner, onOpen }}>
      <AssignmentPage {...{ lesson, progress, isBegun, name, owner, onOpen }} isReported={!!report}>
        {report ? <ReportPanel {...{ opened, turnIn, report }}>{panel}</ReportPanel> : panel}
      </AssignmentPage>
    </Runner>
  );
}

/** One player's go at an assignment, once its progress and his name have been read. */
function PlayersGo(props: GoProps): VNode | undefined {
  const { opened, lms } = props;
  const progress = useProgress(opened.lesson.id);
  const nickname = saveOf(NICKNAME, opened.lesson.id, currentPlayer().id);
  const typed = useStored(async () => (await nickname.read())?.nickname.trim() ?? '', [nickname], []);
  const name = typeof lms === 'object' ? lms.studentName : typed;
  const onName = (chosen: string): void => void nickname.write({ version: 1, nickname: chosen });
  return progress && name !== undefined ? <Go {...props} {...{ progress, name, onName }} /> : undefined;
}

/** What a student's link opens: a lesson on the teacher's parts and a code to turn in, or just a game. */
export function AssignmentScreen({ route, code, lms, ...given }: AssignmentScreenProps): VNode | undefined {
  const opened = useMemo(() => (code ? openAssignment(bank, code) : undefined), [code]);
  const key = `${currentPlayer().id}/${code}`;
  const carried = useLoaded(async () => {
    if (opened && !(opened instanceof LinkError))
      await (typeof lms === 'object' ? takeUpPlace(lms, opened) : carryOverRain(opened.lesson));
    return key;
  }, [key]);
  if (!opened || opened instanceof LinkError)
    return <LinkBox key={code} route={route} problem={opened?.message} />;
  const Game = given.Game ?? (isJustGame(opened.assignment) && JustGame);
  if (Game) return <Game key={key} lesson={opened.lesson} owner={<Owner opened={opened} />} />;
  return carried === key ? <PlayersGo key={key} {...{ route, opened, lms }} /> : undefined;
}
