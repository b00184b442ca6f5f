import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../../learning/lesson';
import { useOptions, useSlot } from '../../../play/hooks';
import { Onward } from '../../../play/onward';
import { late } from '../../../ui/lazy';
import { useLoaded } from '../../../ui/use-loaded';
import { GUIDE, type Guide } from '../../guide';
import type { ListProps } from '../../listing';
import { type Deck, type DeckChoice, listDeckId, pictureDeck } from '../decks/deck';
import { DECK_SLOTS, setUp, SLOT } from '../game';
import { OPTIONS } from '../options';
import { PlayScreen } from './play-screen';
import { Welcome } from './welcome';

const lateRoots = late(() => import('../decks/root-deck'));
const lateMeanings = late(() => import('../decks/meanings-deck'));

/** Undefined if it did not download. */
async function openDeck(choice: string | undefined, guide: Guide, list?: Lesson): Promise<Deck | undefined> {
  if (list && choice !== 'meanings') return (await lateRoots.load())?.teacherDeck(list);
  if (list)
    return (await lateMeanings.load())?.meaningsDeck(
      listDeckId(list),
      list.parts,
      await guide.readStandings(),
    );
  if (choice === 'roots') return (await lateRoots.load())?.rootDeck;
  if (choice !== 'meanings') return pictureDeck;
  return (await lateMeanings.load())?.metDeck(await guide.readStandings());
}

/** The welcome, then a game. With a teacher's list it is her decks alone, and links nowhere. */
function CardRush({
  lesson: list,
  owner,
  opensOn,
}: Partial<ListProps> & { opensOn?: DeckChoice }): VNode | undefined {
  const guide = useContext(GUIDE);
  const options = useOptions(OPTIONS);
  const slot = useSlot(list ? DECK_SLOTS : SLOT, { id: list && listDeckId(list) });
  const run = slot?.run.value;
  const [listChoice, setListChoice] = useState(opensOn);
  const choice = listChoice ?? options?.deck;
  const [isAtMenu, setAtMenu] = useState(false);
  const [problem, setProblem] = useState('');

  // A saved game holds its own words and meanings, so it can go on without its deck's pictures.
  const shown = useLoaded(
    async () => ({ run, deck: (await openDeck(run?.setup.deck, guide, list)) ?? pictureDeck }),
    [run],
  );
  useLayoutEffect(() => setAtMenu(false), [run]);
  const isWelcome = Boolean(slot && choice && (!run || isAtMenu));
  const offered = useLoaded(
    async () => (isWelcome ? { choice, deck: await openDeck(choice, guide, list) } : undefined),
    [choice, isWelcome, slot],
  );
  if (!options || !slot || !shown || !choice) return;
  const offeredDeck = isWelcome && offered?.choice === choice ? offered.deck : undefined;

  const choose = (deck: DeckChoice): void => {
    setProblem('');
    if (list || deck === 'words') setListChoice(deck);
    else options.change({ deck });
  };

  const play = async (): Promise<void> => {
    // Play again means the same game, though this page may have opened on another deck.
    const again = list && run?.isOver ? (run.state.mode === 'meaning' ? 'meanings' : 'words') : undefined;
    if (again) setListChoice(again);
    const deck = offeredDeck ?? (await openDeck(again ?? choice, guide, list));
    if (slot.run.peek() !== run) return;
    if (deck?.words.length) slot.begin(setUp(deck, options));
    else slot.putAway();
    if (!deck) setProblem('That deck did not load. Check the connection, then reload the page.');
    else
      setProblem(deck.words.length > 0 ? '' : 'Nothing in this list can be made into a card for this deck.');
  };

  const ending = (
    <Onward label="Play again" onGoOn={play}>
      {!list && (
        <a class="button" href="#/results/cards">
          Results
        </a>
      )}
      <button class="button" onClick={slot.putAway}>
        Main Menu
      </button>
    </Onward>
  );

  return shown.run && !isAtMenu ? (
    <PlayScreen
      key={shown.run.key}
      {...{ slot, options, ending }}
      run={shown.run}
      deck={shown.deck}
      back={list ? undefined : '#/'}
    >
      {owner}
      <div class="row">
        <button class="button" onClick={() => slot.resumeWith('quit')}>
          End game
        </button>
        <button class="button" onClick={() => setAtMenu(true)}>
          Main Menu
        </button>
      </div>
    </PlayScreen>
  ) : (
    <Welcome
      {...{ slot, list, problem, options, owner, choice }}
      deck={offeredDeck}
      onChoose={choose}
      onPlay={play}
      onContinue={() => {
        setAtMenu(false);
        slot.resume();
      }}
    />
  );
}

export function MeaningsGame(props: ListProps): VNode {
  return <CardRush key={props.lesson.id} {...props} opensOn="meanings" />;
}

/** What the first release's links open on. */
export function WordsGame(props: ListProps): VNode {
  return <CardRush key={props.lesson.id} {...props} opensOn="words" />;
}

export default function CardRushScreen(): VNode {
  return <CardRush />;
}
