import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../core/text';
import type { Lesson } from '../../../learning/lesson';
import type { PlayerOptions } from '../../../play/hooks';
import { NewGameButton, OtherGames, SlotNotice } from '../../../play/notices';
import type { Slot } from '../../../play/slot';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { Switch } from '../../../ui/switch';
import { type Exit, TopBar } from '../../../ui/top-bar';
import type { Deck, DeckChoice } from '../decks/deck';
import type { Cards } from '../game';
import type { CardOptions } from '../options';
import { UNTIMED_CARDS } from '../rules/pace';
import type { Mode } from '../rules/types';
import { Answers } from './answers';
import { Demo } from './demo';
import { Table } from './table';
import './cards.css';
import './welcome.css';

const OWN_DECKS = [
  ['pictures', 'Picture words'],
  ['roots', 'Root words'],
  ['meanings', 'Meanings'],
] as const;
const CLASS_DECKS = [
  ['meanings', 'Meanings'],
  ['words', 'Class words'],
] as const;
const HOW_TO_GRAB = {
  letter: ['Type a card’s', 'first letter'],
  word: ['Type a card’s', 'whole word'],
  meaning: ['A card shows a meaning. Type its', 'root, prefix or suffix'],
};

export function WelcomeBox({ back, children }: { back?: Exit; children: ComponentChildren }): VNode {
  return (
    <Screen title="Card Rush" class="game cards">
      <TopBar back={back}>
        <h1>
          Card <span>Rush</span>
        </h1>
      </TopBar>
      <div class="stage">
        <Table />
        <div class="overlay">
          <div class="panel cards-welcome">{children}</div>
        </div>
      </div>
    </Screen>
  );
}

/** The parts that she could not know yet, or else the demonstration. */
export function Preview({ deck, mode }: { deck: Deck | undefined; mode: Mode }): VNode {
  return deck?.unmet?.length ? (
    <Answers title="New to you: look first!" prompts={deck.unmet} />
  ) : (
    <Demo key={mode} mode={mode} />
  );
}

interface WelcomeProps {
  slot: Slot<Cards>;
  options: PlayerOptions<CardOptions>;
  list: Lesson | undefined;
  choice: DeckChoice;
  /** The chosen one, once it has loaded. */
  deck: Deck | undefined;
  /** Says whose game it is. */
  owner: ComponentChildren;
  problem: string;
  onChoose(choice: DeckChoice): void;
  onPlay(): void;
  /** Goes back to the game that is paused. */
  onContinue(): void;
}

export function Welcome(props: WelcomeProps): VNode {
  const { slot, list, choice, deck, problem, options, owner, onChoose, onPlay } = props;
  const paused = slot.run.value?.state;
  const mode = choice === 'meanings' ? 'meaning' : options.mode;
  const [lead, what] = HOW_TO_GRAB[mode];
  return (
    <WelcomeBox back={list ? undefined : '#/'}>
      <div class="stack">
        {list?.title && <h2>{list.title}</h2>}
        <p key={`${mode}/${options.untimed}`}>
          {lead} <b>{what}</b> to grab it.{' '}
          {options.untimed
            ? `Take your time: ${UNTIMED_CARDS} cards wait for you, one by one.`
            : 'The sooner, the more points! Let three get away and the game is over.'}
        </p>
        <Preview deck={deck} mode={mode} />
        {!options.untimed && <p class="quiet">❄️ stops the cards. ❤️ gives a life back.</p>}
      </div>
      <div class="stack">
        <SlotNotice slot={slot} />
        <div class="row">
          <button class="button primary" data-focus onClick={paused ? props.onContinue : onPlay}>
            {paused ? 'Continue your game' : 'Play'}
          </button>
          {paused && (
            <NewGameButton
              warning={`You have a game paused at ${counted(paused.points, 'point')}. A new one ends it, and its points are not kept.`}
              confirm="Start a new game"
              onConfirm={onPlay}
            />
          )}
          {!list && (
            <a class="button" href="#/results/cards">
              Results
            </a>
          )}
        </div>
        {owner}
        <OtherGames slot={slot} />
        {deck?.leftOut && (
          <p key={deck.leftOut} class="quiet">
            {deck.leftOut}
          </p>
        )}
        {problem && (
          <p class="alarm" role="alert">
            {problem}
          </p>
        )}
        <Choice<DeckChoice>
          label="Deck"
          options={list ? CLASS_DECKS : OWN_DECKS}
          value={choice}
          onChange={onChoose}
        />
        {mode !== 'meaning' && (
          <Choice<CardOptions['mode']>
            label="Type the"
            options={[
              ['letter', 'First letter'],
              ['word', 'Whole word'],
            ]}
            value={mode}
            onChange={(chosen) => options.change({ mode: chosen })}
          />
        )}
        <Switch label="Untimed" on={options.untimed} onChange={(untimed) => options.change({ untimed })} />
      </div>
    </WelcomeBox>
  );
}
