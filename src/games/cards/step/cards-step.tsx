// The Meanings deck as a step of a lesson.
import type { VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { type PlayerOptions, useOptions, useSlot } from '../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { ExitButton } from '../../../ui/top-bar';
import { useLoaded } from '../../../ui/use-loaded';
import { GUIDE } from '../../guide';
import type { StepProps } from '../../step';
import type { Deck } from '../decks/deck';
import { meaningsDeck } from '../decks/meanings-deck';
import { type Cards, setUp, STEP_SLOTS } from '../game';
import { type CardOptions, OPTIONS } from '../options';
import { secondsPlayed } from '../rules/pace';
import { PlayScreen } from '../screens/play-screen';
import { Preview, WelcomeBox } from '../screens/welcome';
import '../screens/cards.css';

/** All lessons share one top 10. */
const DECK_ID = 'step/In a lesson';

interface PlayingProps extends StepProps {
  slot: Slot<Cards>;
  run: Run<Cards>;
  deck: Deck;
  options: PlayerOptions<CardOptions>;
  onAgain(): void;
}

function Playing({ slot, run, deck, options, pace, ...props }: PlayingProps): VNode {
  void run.changes.value;
  const { state } = run;
  const done = state.tally.taken;
  useLayoutEffect(() => run.act({ pace }), [pace]);
  useLayoutEffect(() => {
    if (done > 0) props.onProgress({ done, total: state.goal, seconds: Math.round(secondsPlayed(state)) });
  }, [done]);
  const ending = (
    <>
      <button class="button primary" data-focus onClick={props.onDone}>
        Continue
      </button>
      <button class="button" onClick={props.onAgain}>
        Play again
      </button>
    </>
  );
  return (
    <PlayScreen {...{ slot, run, deck, options, ending }} back={props.onBack}>
      {props.controls}
      <ExitButton to={props.onBack}>Save and leave</ExitButton>
    </PlayScreen>
  );
}

export function CardsStep(props: StepProps): VNode | undefined {
  const { lesson, parts, pace } = props;
  const { readStandings } = useContext(GUIDE);
  const options = useOptions(OPTIONS);
  const slot = useSlot(STEP_SLOTS, { id: lesson.id });
  const deck = useLoaded(async () => meaningsDeck(DECK_ID, parts, await readStandings()), []);
  const isEmpty = deck?.words.length === 0;
  useLayoutEffect(() => {
    if (!isEmpty) return;
    props.onProgress({ done: 0, total: 0 });
    props.onDone();
  }, [isEmpty]);
  if (!options || !slot || !deck || isEmpty) return;

  const run = slot.run.value;
  const play = (): void =>
    slot.begin({ ...setUp(deck, { mode: 'word', untimed: pace === 'untimed' }), isStep: true });
  if (run) return <Playing key={run.key} {...props} {...{ slot, run, deck, options }} onAgain={play} />;
  return (
    <WelcomeBox back={props.onBack}>
      <div class="stack">
        <h2>{lesson.title}</h2>
        <p>
          A card shows a meaning. <b>Type the part</b> that has it. You can’t lose: if you’re stuck, press
          Show me.
        </p>
        <Preview deck={deck} mode="meaning" />
      </div>
      <div class="stack">
        <SlotNotice slot={slot} />
        <div class="row">
          <button class="button primary" data-focus onClick={play}>
            Play
          </button>
        </div>
        {props.controls}
        <OtherGames slot={slot} />
      </div>
    </WelcomeBox>
  );
}
