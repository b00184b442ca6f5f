import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seedRandom, shuffled } from '../../../core/random';
import { counted } from '../../../core/text';
import type { Pace } from '../../../learning/lesson';
import { PACE_NAMES } from '../../../learning/paces';
import { useOptions } from '../../../play/hooks';
import { listPlayers, watchResults } from '../../../records/records';
import { Dialog } from '../../../ui/dialog';
import { PaceChoice } from '../../../ui/pace-choice';
import { PlayerTag } from '../../../ui/players/player-tag';
import { useStored } from '../../../ui/use-stored';
import { useToday } from '../../../ui/use-today';
import { bank } from '../../../words/bank/bank';
import type { Part } from '../../../words/bank/types';
import { OPTIONS } from '../options';
import { useStormStreak } from './days';
import { WAVES } from './deal';
import { bestStorms } from './game';
import { StormScreen } from './storm-screen';

const CONTEST = 'daily';
const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });

function TopTen({ pace, onClose }: { pace: Pace; onClose(): void }): VNode | undefined {
  const read = useStored(
    () => Promise.all([bestStorms(CONTEST, pace), listPlayers()]),
    [{ watch: watchResults }],
    [pace],
  );
  if (!read) return;
  const [top, players] = read;
  return (
    <Dialog title={`Top 10 at ${PACE_NAMES[pace]} pace`} onClose={onClose}>
      <p>{top.length > 0 ? 'Each player’s best storm of a day counts.' : 'It is empty. Take first place!'}</p>
      <ol class="storm-top">
        {top.map(({ id, playerId, points, date }, index) => (
          <li key={id}>
            {index + 1}. <PlayerTag player={players.find((player) => player.id === playerId)} />
            <b>{points}</b> <small>{DAY.format(date)}</small>
          </li>
        ))}
      </ol>
      <button class="button primary" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}

function Standing({ pace }: { pace: Pace }): VNode {
  const { days = 0, isDoneToday = false } = useStormStreak() ?? {};
  const [showsTop, setShowsTop] = useState(false);
  const streak = `${counted(days, 'day')} in a row${isDoneToday ? '!' : `. Make it ${days + 1}!`}`;
  return (
    <div class="row centered">
      <b key={streak}>{days > 0 ? streak : 'Start a streak of days!'}</b>
      <button class="button" onClick={() => setShowsTop(true)}>
        Top 10
      </button>
      {showsTop && <TopTen pace={pace} onClose={() => setShowsTop(false)} />}
    </div>
  );
}

/** Each day picks its meanings from the `parts` that she has met or, before she has met any, from the first unit. */
export function DailyStorm({ parts, onBack }: { parts: Part[]; onBack(): void }): VNode | undefined {
  const options = useOptions(OPTIONS);
  const day = useToday();
  if (!options) return;
  const pace = options.dailyPace ?? options.pace;
  const met = parts.length > 0 ? parts : [...bank.parts.values()].filter(({ unit }) => unit === 1);
  return (
    <StormScreen
      {...{ day, pace, onBack }}
      contest={CONTEST}
      title="Daily Storm"
      parts={shuffled(seedRandom(day), met).slice(0, WAVES)}
      controls={<PaceChoice pace={pace} onChange={(dailyPace) => options.change({ dailyPace })} />}
      standing={(table) => <Standing pace={table} />}
      onDone={onBack}
    />
  );
}
