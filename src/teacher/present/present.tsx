import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { newId } from '../../platform/ids';
import { Choice } from '../../ui/choice';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import type { Lesson } from '../../learning/lesson';
import { checkOf } from '../../words/questions/check';
import type { Question } from '../../words/questions/types';
import { Slides } from './slides';
import { slidesOf, type WarmUp, TEAMS } from './warm-up';
import { useClicker } from './use-clicker';
import '../kit/desk.css';
import './present.css';

const TEAM_COUNTS = [2, 3, 4, 5, 6].map((count) => [count, String(count)] as const);
const PARTS_NAMED = 12;

interface PresentProps {
  title: string;
  parts: Part[];
  /** The questions that students will be asked on their own. */
  check?: Question[];
  back: string;
}

function Opening({ title, parts, back, onStart }: PresentProps & { onStart(teams: number): void }): VNode {
  const [teams, setTeams] = useState(2);
  useClicker({ onMove: (by) => by > 0 && onStart(teams) });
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

/** A five-minute warm-up for the projector. It is kept with the page's history, so a reload loses no point. */
export function Present(props: PresentProps): VNode {
  const [warmUp, setWarmUp] = useState<WarmUp | undefined>(history.state?.warmUp);
  useLayoutEffect(() => history.replaceState({ warmUp }, ''), [warmUp]);
  const seed = warmUp?.seed;
  const slides = useMemo(() => (seed ? slidesOf(props.parts, seed, props.check) : []), [seed]);

  const start = (teams: number): void =>
    setWarmUp({ seed: newId(), presses: 0, points: Array.from({ length: teams }, () => []) });
  return warmUp ? (
    <Slides title={props.title} back={props.back} slides={slides} warmUp={warmUp} onChange={setWarmUp} />
  ) : (
    <Opening {...props} onStart={start} />
  );
}

export function PresentLesson({
  lesson,
  back,
}: {
  lesson: Lesson & Required<Pick<Lesson, 'levels' | 'questions'>>;
  back: string;
}): VNode {
  const { id, title, studied, questions } = lesson;
  const check = useMemo(() => checkOf(studied, questions.seed, questions.version), [id]);
  return <Present title={title || 'Warm-up'} parts={studied} check={check} back={back} />;
}
