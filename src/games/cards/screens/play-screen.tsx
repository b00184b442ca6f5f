import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { counted } from '../../../core/text';
import { announce } from '../../../ui/announce';
import { Choice } from '../../../ui/choice';
import { Field } from '../../../ui/field';
import { Icon } from '../../../ui/icon';
import { PauseDialog, usePause } from '../../../ui/pause';
import { Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { useSettings } from '../../../ui/use-settings';
import { AlertStrip } from './alert-strip';
import type { Choices, ChoosingProps } from '../options';
import type { Deck } from '../decks/deck';
import { untimedPrompt } from '../feedback';
import { LAYOUTS, LetterKeys } from '../input/letter-keys';
import type { Action } from '../rules/types';
import type { Run } from '../run';
import { Scoreboard } from './scoreboard';
import { Summary } from './summary';
import { useRun } from '../use-run';
import { useTyping } from '../input/typing';
import { Zones } from './zones';

const KEYBOARD_ICON = 'M2 6h20v12H2zM7 10h0m5 0h0m5 0h0M8 14h8';
const LAYOUT_OPTIONS = Object.keys(LAYOUTS).map((name) => [name as Choices['layout'], name] as const);

interface PlayScreenProps extends ChoosingProps {
  run: Run;
  deck: Deck;
  isResumed: boolean;
  hasLinks: boolean;
  onAgain(): void;
  onLeave(): void;
}

export function PlayScreen({
  run,
  deck,
  isResumed,
  hasLinks,
  choices,
  onChoose,
  onAgain,
  onLeave,
}: PlayScreenProps): VNode {
  const { state } = run;
  const { textScale } = useSettings();
  const table = useRef<HTMLDivElement>(null);
  const { paused, pause, resume } = usePause(!state.isOver, isResumed);
  const { view, tick, hasMissed, isDone, placing } = useRun(run, deck, paused);

  function act(action: Action): void {
    if (!state.isOver) run.pending.push(action);
  }

  function showKeys(): void {
    if (choices.showsKeys || state.isOver) return;
    onChoose({ showsKeys: true });
    announce('Use the letter keys on the screen.');
  }

  useTyping(!paused && !state.isOver, {
    onAction(action) {
      // Or a space between words would press the button that was last clicked.
      table.current?.focus();
      act(action);
    },
    onForeignKey: showKeys,
  });

  function measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = table.current ?? {};
    if (width && height) act({ width, height, textScale });
  }
  useLayoutEffect(measure, [textScale]);

  const keys = useMemo(
    () => <LetterKeys layout={choices.layout} canDrop={state.mode === 'word'} onAction={act} />,
    [choices.layout],
  );
  const moods = `${state.lock > 0 ? ' locked' : ''}${state.freeze > 0 ? ' frozen' : ''}`;

  return (
    <Screen title="Card Rush" class={`game cards${state.isOver ? '' : moods}`} step={`${paused}/${isDone}`}>
      <h1 class="visually-hidden">Card Rush</h1>
      <TopBar back={hasLinks && isDone ? '#/' : undefined} onPause={state.isOver ? undefined : pause}>
        <Scoreboard state={state} />
        {!isDone && (
          <button
            class="button round"
            aria-label="On-screen keys"
            aria-pressed={choices.showsKeys}
            onClick={() => onChoose({ showsKeys: !choices.showsKeys })}
          >
            <Icon path={KEYBOARD_ICON} />
          </button>
        )}
      </TopBar>
      <div
        ref={table}
        class="stage"
        {...(!isDone && {
          role: 'application',
          tabIndex: 0,
          'data-focus': true,
          'aria-label': `Card table. Type each card’s ${state.mode === 'word' ? 'word' : 'first letter'}.`,
        })}
        onPointerDown={(event) => event.pointerType === 'touch' && showKeys()}
      >
        <Zones untimed={state.untimed} />
        {!paused && !state.isOver && <AlertStrip state={state} hasMissed={hasMissed} />}
        {state.untimed && !paused && !state.isOver && <p class="visually-hidden">{untimedPrompt(state)}</p>}
        <Field
          running={!paused && !isDone}
          hidden={paused || isDone}
          onResize={measure}
          onTick={tick}
          onDraw={view.draw}
          hasInput={() => run.pending.length > 0 && !state.isOver}
          peek={() => state}
        />
        {isDone && <Summary {...{ state, placing, hasLinks, onAgain, onLeave }} />}
      </div>
      {choices.showsKeys && !isDone && keys}
      {paused && (
        <PauseDialog onResume={resume}>
          <p>Your game is waiting, with {counted(state.points, 'point')}.</p>
          {choices.showsKeys && (
            <Choice
              label="Layout of the keys"
              options={LAYOUT_OPTIONS}
              value={choices.layout}
              onChange={(layout) => onChoose({ layout })}
            />
          )}
          <div class="row">
            <button
              class="button"
              onClick={() => {
                act('quit');
                resume();
              }}
            >
              End game
            </button>
            {hasLinks && (
              <a class="button" href="#/">
                Main Menu
              </a>
            )}
          </div>
        </PauseDialog>
      )}
    </Screen>
  );
}
