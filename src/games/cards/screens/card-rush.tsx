import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOptions, useSlot } from '../../../play/hooks';
import { useLoaded } from '../../../ui/use-loaded';
import { type Deck, pictureDeck, type TeacherDeck } from '../decks/deck';
import { DECK_SLOTS, setUp, SLOT } from '../game';
import { OPTIONS } from '../options';
import { PlayScreen } from './play-screen';
import { Welcome } from './welcome';
import './cards.css';

/** The welcome, then a game. With a teacher's list it is that deck alone, and links nowhere. */
export function CardRush({
  list,
  owner,
}: {
  list?: TeacherDeck;
  owner?: ComponentChildren;
}): VNode | undefined {
  const options = useOptions(OPTIONS);
  const slot = useSlot(list ? DECK_SLOTS : SLOT, { id: list?.id });
  const run = slot?.run.value;
  const [problem, setProblem] = useState('');

  async function openDeck(id?: string): Promise<Deck | undefined> {
    if (list || id !== 'roots') return list ?? pictureDeck;
    return (await import('../decks/root-deck').catch(() => undefined))?.rootDeck;
  }
  // A saved game holds its own words, so it can go on without its deck's pictures.
  const shown = useLoaded(
    async () => ({ run, deck: (await openDeck(run?.setup.deck)) ?? pictureDeck }),
    [run],
  );
  if (!options || !slot || !shown) return;

  const play = async (): Promise<void> => {
    const deck = await openDeck(options.deck);
    if (slot.run.peek() !== run) return;
    if (deck?.words.length) slot.begin(setUp(deck, options));
    else slot.putAway();
    if (!deck) setProblem('The root words did not load. Check the connection, then reload the page.');
    else setProblem(deck.words.length > 0 ? '' : 'No word in this list has a letter from A to Z to type.');
  };

  return shown.run ? (
    <PlayScreen
      key={shown.run.key}
      {...{ slot, options, owner }}
      run={shown.run}
      deck={shown.deck}
      hasLinks={!list}
      onAgain={play}
    />
  ) : (
    <Welcome {...{ slot, list, problem, options, owner }} onPlay={play} />
  );
}

export default function CardRushScreen(): VNode {
  return <CardRush />;
}
