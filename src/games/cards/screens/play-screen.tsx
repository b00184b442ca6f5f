import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted, formatDuration } from '../../../core/text';
import { type InPlay, type PlayerOptions, useInput, usePlay } from '../../../play/hooks';
import { PauseDialog } from '../../../play/notices';
import { settings } from '../../../records/records';
import { announce } from '../../../ui/announce';
import { Choice } from '../../../ui/choice';
import { Field, type Frame } from '../../../ui/field';
import { Icon } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { type Exit, TopBar } from '../../../ui/top-bar';
import type { Deck } from '../decks/deck';
import { untimedPrompt } from '../feedback';
import type { Cards } from '../game';
import { LAYOUTS, LetterKeys } from '../input/letter-keys';
import { listenForTyping } from '../input/typing';
import type { CardOptions } from '../options';
import { hasLives, secondsPlayed } from '../rules/pace';
import type { Action, GameEvent } from '../rules/types';
import { createTableView } from '../view/table-view';
import { AlertStrip } from './alert-strip';
import { Scoreboard } from './scoreboard';
import { Summary } from './summary';
import { Table } from './table';

const KEYBOARD_ICON = 'M2 6h20v12H2zM7 10h0m5 0h0m5 0h0M8 14h8';
const LAYOUT_OPTIONS = Object.keys(LAYOUTS).map((name) => [name as CardOptions['layout'], name] as const);
const WHAT_TO_TYPE = {
  letter: 'each card’s first letter',
  word: 'each card’s word',
  meaning: 'a word part with each card’s meaning',
};

interface PlayScreenProps extends InPlay<Cards> {
  deck: Deck;
  options: PlayerOptions<CardOptions>;
  back: Exit | undefined;
  /** The ways on from the summary. */
  ending: ComponentChildren;
  /** Whose game it is and the ways out of it, shown in a pause. */
  children: ComponentChildren;
}

export function PlayScreen({ slot, run, deck, options, back, ending, children }: PlayScreenProps): VNode {
  const { state, act } = run;
  const { textScale } = settings();
  const table = useRef<HTMLDivElement>(null);
  const view = useMemo(() => createTableView(state, deck), []);
  const clock = useSignal('');
  const last = useRef<GameEvent | undefined>(undefined);
  // Options travel in backups, and a phone needs its keys whatever a laptop chose.
  const [showsKeys, setShowsKeys] = useState(options.showsKeys || matchMedia('(pointer: coarse)').matches);
  const play = usePlay(slot, run, {
    show(event) {
      view.show(event);
      last.current = event;
    },
    watch: () => `${state.lock > 0}/${state.freeze > 0}/${state.hold > 0}/${state.untimed}`,
  });
  const { phase } = play;
  const isDone = phase === 'still';

  function chooseKeys(areShown: boolean): void {
    setShowsKeys(areShown);
    options.change({ showsKeys: areShown });
  }

  function showKeys(): void {
    if (showsKeys || state.isOver) return;
    chooseKeys(true);
    announce('Use the letter keys on the screen.');
  }

  function type(action: Action): void {
    // Or a space between words would press the button that was last clicked.
    table.current?.focus();
    act(action);
  }
  useInput(play, (signal) => listenForTyping({ onAction: type, onForeignKey: showKeys }, signal), [
    showsKeys,
  ]);

  useLayoutEffect(() => {
    if (phase === 'playing' && state.untimed) announce(untimedPrompt(state));
  }, [phase]);

  function draw(frame: Frame): void {
    view.draw(frame);
    // Written straight to its text, so that a second passing renders nothing.
    const seconds = secondsPlayed(state);
    clock.value = formatDuration(state.isOver ? seconds : Math.floor(seconds));
  }

  function measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = table.current ?? {};
    if (width && height) act({ width, height, textScale });
  }
  useLayoutEffect(measure, [textScale]);

  const keys = useMemo(
    () => <LetterKeys layout={options.layout} canDrop={state.mode !== 'letter'} onAction={act} />,
    [options.layout],
  );
  const felt = useMemo(() => <Table untimed={state.untimed} />, [state.untimed]);
  const bar = useMemo(
    () => (
      <TopBar back={isDone ? back : undefined} onPause={play.pause}>
        <Scoreboard state={state} clock={clock} />
        {!isDone && (
          <button
            class="button round"
            aria-label="On-screen keys"
            aria-pressed={showsKeys}
            onClick={() => chooseKeys(!showsKeys)}
          >
            <Icon path={KEYBOARD_ICON} />
          </button>
        )}
      </TopBar>
    ),
    [phase, showsKeys, state.tally.taken, state.lives],
  );
  const moods = `${state.lock > 0 ? ' locked' : ''}${state.freeze > 0 ? ' frozen' : ''}`;

  return (
    <Screen
      title="Card Rush"
      class={`game cards${state.isOver ? '' : moods}`}
      step={`${phase === 'paused'}/${isDone}`}
    >
      <h1 class="visually-hidden">Card Rush</h1>
      {bar}
      <div
        ref={table}
        class="stage"
        {...(!isDone && {
          role: 'application',
          tabIndex: 0,
          'data-focus': true,
          'aria-label': `Card table. Type ${WHAT_TO_TYPE[state.mode]}.`,
        })}
        onPointerDown={(event) => event.pointerType === 'touch' && showKeys()}
      >
        {felt}
        {phase === 'playing' && <AlertStrip state={state} last={last.current} />}
        {state.untimed && phase === 'playing' && <p class="visually-hidden">{untimedPrompt(state)}</p>}
        {!hasLives(state) && state.mode === 'meaning' && phase === 'playing' && (
          <button class="button cards-show" aria-keyshortcuts="?" onClick={() => type('show')}>
            Show me
          </button>
        )}
        <Field
          {...play.field}
          hidden={phase === 'paused' || isDone}
          onResize={measure}
          onDraw={draw}
          peek={() => state}
        />
        {isDone && (
          <Summary state={state} placing={run.ending.value}>
            {ending}
          </Summary>
        )}
      </div>
      {showsKeys && !isDone && keys}
      {phase === 'paused' && (
        <PauseDialog slot={slot} exit={state.isStep ? back : undefined}>
          <p>Your game is waiting, with {counted(state.points, 'point')}.</p>
          {showsKeys && (
            <Choice
              label="Layout of the keys"
              options={LAYOUT_OPTIONS}
              value={options.layout}
              onChange={(layout) => options.change({ layout })}
            />
          )}
          {children}
        </PauseDialog>
      )}
    </Screen>
  );
}
