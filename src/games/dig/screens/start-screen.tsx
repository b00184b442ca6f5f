import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted } from '../../../core/text';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { Switch } from '../../../ui/switch';
import { TopBar } from '../../../ui/top-bar';
import { beginAttempt, randomBoard } from '../attempts';
import { CodeForm } from './code-form';
import { Demo } from './demo';
import { type BoardHistory, type Daily, readDaily, readHistory } from '../history';
import { Legend } from './legend';
import { MODE_NAMES, timeText, TITLE } from '../wording';
import { writeCode } from '../rules/code';
import { dailyBoard } from '../rules/daily';
import { type Mode, MODES, secondsPlayed, type State } from '../rules/rules';
import { SIZES } from '../rules/grid';
import { type Invitation, readLink } from '../rules/link';
import { type Attempt, type Options, writeOptions } from '../options';
import { useToday } from '../use-today';
import './start-screen.css';

const MODE_LINES = { normal: '3 lives', speedrun: 'Beat the clock' };

interface StartScreenProps {
  /** Empty, "daily", or "board/" with a code and perhaps a run. */
  path: string;
  options: Options;
  /** A game that was cut off. */
  unfinished?: State;
  notice?: string;
  onStart(attempt: Attempt): void;
}

export function StartScreen({ path, unfinished, notice, onStart, ...props }: StartScreenProps): VNode {
  const [options, setOptions] = useState(props.options);
  const [daily, setDaily] = useState<Daily | undefined>(undefined);
  const [past, setPast] = useState<BoardHistory>({});
  const today = useToday();
  const isDaily = path === 'daily';
  const { board, run, rival, problem } = useMemo((): Invitation => {
    if (isDaily) return { board: dailyBoard(today) };
    return path.startsWith('board/') ? readLink(path.slice('board/'.length)) : {};
  }, [today]);
  useEffect(() => {
    void readDaily(today).then(setDaily);
    if (board) void readHistory(board).then(setPast);
  }, [today]);

  function change(part: Partial<Options>): void {
    setOptions({ ...options, ...part });
    void writeOptions({ ...options, ...part });
  }

  async function start(mode: Mode): Promise<void> {
    const setup = { board: board ?? randomBoard(options.size), mode, sonar: (rival ?? options).sonar };
    const isTodays = writeCode(setup.board) === writeCode(dailyBoard(today));
    onStart(await beginAttempt(setup, isTodays ? today : null, rival && run));
  }

  const streak = daily?.streak ? `Streak: ${counted(daily.streak, 'day')}` : 'Start a streak';
  const dailyLine = daily?.isWon ? `Won today ✓ ${streak}` : streak;
  const heading = rival ? 'A challenge!' : isDaily ? 'Daily Board' : 'Shared board';
  return (
    <Screen title={TITLE} class="page dig">
      <TopBar back={path ? '#/dig' : '#/'} />
      <div class="content dig-start">
        <h1>
          <span>Dig,</span> <span>Dig,</span> <span>Repeat</span>
        </h1>
        <Demo />
        <div class="dig-menu">
          {(problem ?? notice) && (
            <p class="alarm" role="alert">
              {problem ?? notice} {board && 'You can still play the board.'}
            </p>
          )}
          {board && (
            <div class="panel">
              <h2>{heading}</h2>
              <p>
                <b class="dig-code">{writeCode(board)}</b>, {board.size} × {board.size}
              </p>
              {isDaily && <p>The same for everyone today. {dailyLine}.</p>}
              {rival && (
                <p>
                  Time to beat: <b>{timeText(secondsPlayed(rival))}</b> in {MODE_NAMES[rival.mode]}, Sonar{' '}
                  {rival.sonar ? 'on' : 'off'}
                  {rival.hinted && ', with hints'}.
                </p>
              )}
              {past.first && (
                <p>
                  {past.best ? `Your best: ${timeText(past.best.seconds)}.` : 'You have tried it before.'}
                </p>
              )}
            </div>
          )}
          {unfinished && (
            <a class="button dig-two-lines" href="#/dig/play">
              Continue your game
              <small>Paused at {timeText(secondsPlayed(unfinished))}</small>
            </a>
          )}
          {rival ? (
            <button class="button primary" onClick={() => start(rival.mode)}>
              Race the Ghost
            </button>
          ) : (
            <div class="dig-modes">
              {MODES.map((mode) => (
                <button
                  key={mode}
                  class="button primary dig-two-lines"
                  aria-label={MODE_NAMES[mode]}
                  aria-describedby={mode}
                  onClick={() => start(mode)}
                >
                  {MODE_NAMES[mode]}
                  <small id={mode}>{MODE_LINES[mode]}</small>
                </button>
              ))}
              <Switch label="Sonar" on={options.sonar} onChange={(sonar) => change({ sonar })} />
              <p class="quiet">
                {options.sonar ? 'Numbers count the hazards nearby.' : 'No numbers: luck and memory.'}
              </p>
            </div>
          )}
          {!board && (
            <>
              <Choice
                label="Size"
                options={SIZES.map((size) => [size, `${size} × ${size}`] as const)}
                value={options.size}
                onChange={(size) => change({ size })}
              />
              <div class="dig-modes">
                <a class="button dig-two-lines" href="#/dig/daily">
                  Daily Board <small>{dailyLine}</small>
                </a>
                <a class="button dig-two-lines" href="#/results/dig">
                  Results <small>The top 10s</small>
                </a>
              </div>
              <CodeForm />
            </>
          )}
        </div>
        <Legend />
      </div>
    </Screen>
  );
}
