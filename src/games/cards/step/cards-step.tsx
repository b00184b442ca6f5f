// The Meanings deck as a step of a lesson.
import type { VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { type InPlay, type PlayerOptions, useOptions, useSlot } from '../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../play/notices';
import { Onward } from '../../../play/onward';
import { useLoaded } from '../../../ui/use-loaded';
import { GUIDE } from '../../guide';
import { type StepProps, useSkipping } from '../../step';
import type { Deck } from '../decks/deck';
import { meaningsDeck } from '../decks/meanings-deck';
import { type Cards, setUp, STEP_SLOTS } from '../game';
import { type CardOptions, OPTIONS } from '../options';
import { secondsPlayed } from '../rules/pace';
import { PlayScreen } from '../screens/play-screen';
import { Preview, WelcomeBox } from '../screens/welcome';

/** All lessons share one top 10. */
const DECK_ID = 'step/In a lesson';

interface PlayingProps extends StepProps, InPlay<Cards> {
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
    <Onward onGoOn={props.onDone}>
      <button class="button" onClick={props.onAgain}>
        Play again
      </button>
    </Onward>
  );
  return (
    <PlayScreen {...{ slot, run, deck, options, ending }} back={props.onBack}>
      {props.controls}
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
  useSkipping(props, isEmpty);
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
        <Onward label="Play" onGoOn={play} />
        {props.controls}
        <OtherGames slot={slot} />
      </div>
    </WelcomeBox>
  );
}
