import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Choices, readChoices, writeChoices } from '../options';
import { type Deck, pictureDeck, type TeacherDeck } from '../decks/deck';
import { PlayScreen } from './play-screen';
import { resumeRun, type Run, startRun } from '../run';
import { Welcome } from './welcome';
import './cards.css';

interface Game {
  run: Run;
  deck: Deck;
  isResumed: boolean;
}

/** The welcome, then a game. With a teacher's list it is that deck alone, and links nowhere. */
export function CardRush({ list }: { list?: TeacherDeck }): VNode | undefined {
  const [choices, setChoices] = useState<Choices | undefined>(undefined);
  const [game, setGame] = useState<Game | undefined>(undefined);
  const [problem, setProblem] = useState('');
  const saveKey = list ? `cards/game/${list.id}` : 'cards/game';

  async function openDeck(id: string): Promise<Deck | undefined> {
    if (list) return list;
    return id === 'roots'
      ? (await import('../decks/root-deck').catch(() => undefined))?.rootDeck
      : pictureDeck;
  }

  useLayoutEffect(() => {
    void Promise.all([readChoices(), resumeRun(saveKey)]).then(async ([chosen, run]) => {
      // A saved game holds its own words, so it can go on without its deck's pictures.
      if (run) setGame({ run, deck: (await openDeck(run.saved.deck)) ?? pictureDeck, isResumed: true });
      setChoices(chosen);
    });
  }, []);

  if (!choices) return;

  const onChoose = (change: Partial<Choices>): void => {
    setChoices({ ...choices, ...change });
    writeChoices({ ...choices, ...change });
    setProblem('');
  };

  const play = async (): Promise<void> => {
    const deck = await openDeck(choices.deck);
    const isPlayable = deck && deck.words.length > 0;
    setGame(isPlayable ? { run: startRun(saveKey, deck, choices), deck, isResumed: false } : undefined);
    if (!deck) setProblem('The root words did not load. Check the connection, then reload the page.');
    else setProblem(isPlayable ? '' : 'No word in this list has a letter from A to Z to type.');
  };

  return game ? (
    <PlayScreen
      key={game.run.saved.id}
      {...game}
      {...{ choices, onChoose }}
      hasLinks={!list}
      onAgain={play}
      onLeave={() => setGame(undefined)}
    />
  ) : (
    <Welcome {...{ list, problem, choices, onChoose }} onPlay={play} />
  );
}
