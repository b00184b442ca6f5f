import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../core/text';
import { type PlayerOptions, useSlot } from '../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../play/notices';
import type { Slot } from '../../../play/slot';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { Switch } from '../../../ui/switch';
import { TopBar } from '../../../ui/top-bar';
import { useLoaded } from '../../../ui/use-loaded';
import { useToday } from '../../../ui/use-today';
import { DESCENT_SLOT, readDeepest } from '../descent-game';
import { type Dig, randomBoard, setUp } from '../game';
import { GiveUpDialog, isUnderWay } from './give-up';
import { ShareButton } from './share';
import { Strata } from './strata';
import { CodeForm } from './code-form';
import { Demo } from './demo';
import { readDaily, readHistory } from '../history';
import { Legend } from './legend';
import { MODE_NAMES, timeText, TITLE } from '../wording';
import { writeCode } from '../rules/code';
import { dailyBoard } from '../rules/daily';
import { type Mode, MODES, rules, secondsPlayed } from '../rules/rules';
import { SIZES } from '../rules/grid';
import { type Invitation, readLink } from '../rules/link';
import type { DigOptions } from '../options';
import './start-screen.css';

const DEMO = { board: { size: 7, number: 219 }, mode: 'speedrun', sonar: true } as const;
/** Into a teleporter, into a danger, and then up to the True Goal. */
const DEMO_STEPS = 'right right right down down down down right right right right down down right down';
const MODE_LINES = { normal: '3 lives', speedrun: 'Beat the clock' };

function DescentLink(): VNode {
  const run = useSlot(DESCENT_SLOT)?.run.value;
  const deepest = useLoaded(readDeepest, []) ?? 0;
  let line = deepest ? `Your deepest: floor ${deepest}` : 'How deep can you go?';
  if (run && isUnderWay(run)) line = `Go on from floor ${run.state.floor}`;
  return (
    <a class="button dig-two-lines dig-descent-link" href="#/dig/descent">
      Descent <small key={line}>{line}</small>
      <Strata floor={Math.max(deepest, 1)} />
    </a>
  );
}

interface StartScreenProps {
  /** Empty, "daily", or "board/" with a code and perhaps a ghost. */
  path: string;
  slot: Slot<Dig>;
  options: PlayerOptions<DigOptions>;
  onStart(setup: Dig['setup']): void;
}

export function StartScreen({ path, slot, options, onStart }: StartScreenProps): VNode {
  const run = slot.run.value;
  const unfinished = run && run.tick > 0 && !run.isOver ? run.state : undefined;
  const [wanted, setWanted] = useState<Mode | undefined>(undefined);
  const today = useToday();
  const isDaily = path === 'daily';
  const { board, ghostText, ghost, problem } = useMemo((): Invitation => {
    if (isDaily) return { board: dailyBoard(today) };
    return path.startsWith('board/') ? readLink(path.slice('board/'.length)) : {};
  }, [today]);
  const daily = useLoaded(() => readDaily(today), [today]);
  const past = useLoaded(async () => board && readHistory(board), [today]) ?? {};

  async function start(mode: Mode): Promise<void> {
    const setup = { board: board ?? randomBoard(options.size), mode, sonar: (ghost ?? options).sonar };
    const isTodays = writeCode(setup.board) === writeCode(dailyBoard(today));
    onStart(await setUp(setup, isTodays ? today : null, ghost && ghostText));
  }

  const choose = (mode: Mode): unknown => (run && isUnderWay(run) ? setWanted(mode) : start(mode));

  const streak = daily?.streak ? `Streak: ${counted(daily.streak, 'day')}` : 'Start a streak';
  const dailyLine = daily?.isWon ? `Won today ✓ ${streak}` : streak;
  const boardName = isDaily ? 'Daily Board' : past.best ? 'Race your best' : 'Shared board';
  return (
    <Screen title={TITLE} class="page dig">
      <TopBar back={path ? '#/dig' : '#/'} />
      <div class="content dig-start">
        <h1>
          <span>Dig,</span> <span>Dig,</span> <span>Repeat</span>
        </h1>
        <Demo start={() => rules.start(DEMO)} steps={DEMO_STEPS} />
        <div class="dig-menu">
          <SlotNotice slot={slot} />
          {problem && (
            <p class="alarm" role="alert">
              {problem} {board && 'You can still play the board.'}
            </p>
          )}
          {board && (
            <div class="panel">
              <h2 key={boardName}>{ghost ? 'A challenge!' : boardName}</h2>
              <p>
                <b class="dig-code" translate={false}>
                  {writeCode(board)}
                </b>
                , {board.size} × {board.size}
              </p>
              {isDaily && <p>The same for everyone today. {dailyLine}.</p>}
              {ghost && (
                <p>
                  Time to beat: <b>{timeText(secondsPlayed(ghost))}</b> in {MODE_NAMES[ghost.mode]}, Sonar{' '}
                  {ghost.sonar ? 'on' : 'off'}
                  {ghost.hinted && ', with hints'}.
                </p>
              )}
              {past.first && (
                <p>
                  {past.best ? `Your best: ${timeText(past.best.seconds)}.` : 'You have tried it before.'}
                </p>
              )}
              {past.best && <ShareButton board={board}>Challenge a friend</ShareButton>}
            </div>
          )}
          {unfinished && (
            <a class="button dig-two-lines" href="#/dig/play">
              Continue your game
              <small>Paused at {timeText(secondsPlayed(unfinished))}</small>
            </a>
          )}
          <OtherGames slot={slot} />
          {ghost ? (
            <button class="button primary" onClick={() => choose(ghost.mode)}>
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
                  onClick={() => choose(mode)}
                >
                  {MODE_NAMES[mode]}
                  <small id={mode}>
                    {MODE_LINES[mode]}
                    {!board && options.size !== 10 && `, ${options.size} × ${options.size}`}
                  </small>
                </button>
              ))}
              <Switch label="Sonar" on={options.sonar} onChange={(sonar) => options.change({ sonar })} />
              <p key={String(options.sonar)} class="quiet">
                {options.sonar
                  ? 'Numbers count nearby hazards. Turn it off for the memory game.'
                  : 'The memory game: no numbers. Remember where the hazards are.'}
              </p>
            </div>
          )}
          {!board && (
            <>
              <DescentLink />
              <details class="dig-more">
                <summary>
                  {options.knowsSonar ? 'Daily Board, Results and more' : 'New here? First Dig, and more'}
                </summary>
                <div class="dig-menu">
                  <a class={`button ${options.knowsSonar ? '' : 'dig-offer'}`} href="#/dig/guide">
                    Learn the Sonar: First Dig
                  </a>
                  <Choice
                    label="Size"
                    options={SIZES.map((size) => [size, `${size} × ${size}`] as const)}
                    value={options.size}
                    onChange={(size) => options.change({ size })}
                  />
                  <div class="dig-modes">
                    <a class="button dig-two-lines" href="#/dig/daily">
                      Daily Board <small key={dailyLine}>{dailyLine}</small>
                    </a>
                    <a class="button dig-two-lines" href="#/results/dig">
                      Results <small>The top 10s</small>
                    </a>
                  </div>
                  <a class="button" href="#/dig/runs">
                    Your best runs
                  </a>
                  <CodeForm />
                </div>
              </details>
            </>
          )}
        </div>
        <Legend />
      </div>
      {wanted && run && (
        <GiveUpDialog
          run={run}
          warning={`You have a game paused at ${timeText(secondsPlayed(run.state))}. A new one ends it.`}
          onConfirm={() => start(wanted)}
          onKeep={() => setWanted(undefined)}
        />
      )}
    </Screen>
  );
}
