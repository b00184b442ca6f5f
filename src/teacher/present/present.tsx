import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { newId } from '../../platform/ids';
import { useDownload } from '../../course/check/use-download';
import { useOptions } from '../../play/hooks';
import { LoadingScreen } from '../../ui/lazy';
import { Choice } from '../../ui/choice';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import { checkOf } from '../../words/questions/check';
import { loadItems } from '../../words/questions/load-items';
import type { Grading } from '../../words/questions/types';
import { PRESENTED, withSeen } from './presented';
import { Slides } from './slides';
import { slidesOf, type Stock, type WarmUp, TEAMS } from './warm-up';
import { useClicker } from './use-clicker';
import '../kit/desk.css';
import './present.css';

const TEAM_COUNTS = [2, 3, 4, 5, 6].map((count) => [count, String(count)] as const);
const PARTS_NAMED = 12;

interface PresentProps {
  title: string;
  parts: Part[];
  /** Of the Check that students will take on their own. */
  grading?: Grading;
  back: string;
}

function Opening({ title, parts, back, onStart }: PresentProps & { onStart(teams: number): void }): VNode {
  const [teams, setTeams] = useState(2);
  useClicker({
    onMove: (by) => by > 0 && onStart(teams),
    onNumber: (number) => TEAM_COUNTS.some(([count]) => count === number) && setTeams(number),
  });
  return (
    <Screen title={title} class="game desk present">
      <TopBar back={back} />
      <div class="present-slide present-opening">
        <h1>{title}</h1>
        <ul class="present-parts" translate={false}>
          {parts.slice(0, PARTS_NAMED).map((part) => (
            <li key={part.id}>{labelOf(part)}</li>
          ))}
        </ul>
        <Choice label="How many teams?" options={TEAM_COUNTS} value={teams} onChange={setTeams} />
        <p>
          {TEAMS.slice(0, teams).map(({ name, picture }) => (
            <span key={name} class="present-name">{`${picture} ${name}`}</span>
          ))}
        </p>
        <button class="button primary" data-focus onClick={() => onStart(teams)}>
          Start
        </button>
        <p class="quiet">Space or a clicker goes on. Press a team, or its number, to give it the point.</p>
      </div>
    </Screen>
  );
}

async function stockOf({ parts, grading }: PresentProps): Promise<Stock> {
  const checks = grading ? ([0, 1] as const).map((version) => checkOf(parts, { ...grading, version })) : [];
  const [items, ...keptBack] = await Promise.all([loadItems(parts), ...checks]);
  return { items, keptBack: keptBack.flat() };
}

/** A five-minute warm-up for the projector. It is kept with the page's history, so a reload loses no point. */
export function Present(props: PresentProps): VNode {
  const { title, parts, back } = props;
  const [warmUp, setWarmUp] = useState<WarmUp | undefined>(history.state?.warmUp);
  useLayoutEffect(() => history.replaceState({ warmUp }, ''), [warmUp]);
  const stock = useDownload(() => stockOf(props), []);
  const presented = useOptions(PRESENTED);
  const slides = useMemo(() => stock && warmUp && slidesOf(parts, stock, warmUp), [stock, warmUp?.seed]);
  useLayoutEffect(() => {
    if (slides && presented) presented.change({ seen: withSeen(presented.seen, slides) });
  }, [slides]);
  if (!stock || !presented) return <LoadingScreen />;

  const { seen } = presented;
  const start = (teams: number): void =>
    setWarmUp({ seed: newId(), seen, presses: 0, points: Array.from({ length: teams }, () => []) });
  return warmUp && slides ? (
    <Slides {...{ title, back, slides, warmUp }} onChange={setWarmUp} />
  ) : (
    <Opening {...props} onStart={start} />
  );
}
