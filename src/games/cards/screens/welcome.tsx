import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../core/text';
import type { PlayerOptions } from '../../../play/hooks';
import { OtherGames, SlotNotice } from '../../../play/notices';
import type { Slot } from '../../../play/slot';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { Switch } from '../../../ui/switch';
import { TopBar } from '../../../ui/top-bar';
import type { Cards } from '../game';
import type { CardOptions } from '../options';
import type { TeacherDeck } from '../decks/deck';
import { Demo } from './demo';
import { UNTIMED_CARDS } from '../rules/pace';
import { Zones } from './zones';
import './welcome.css';

interface WelcomeProps {
  slot: Slot<Cards>;
  options: PlayerOptions<CardOptions>;
  list: TeacherDeck | undefined;
  /** Says whose game it is. */
  owner: ComponentChildren;
  problem: string;
  onPlay(): void;
}

export function Welcome({ slot, list, problem, options, owner, onPlay }: WelcomeProps): VNode {
  return (
    <Screen title="Card Rush" class="game cards">
      <TopBar back={list ? undefined : '#/'}>
        <h1>Card Rush</h1>
      </TopBar>
      <div class="stage">
        <Zones />
        <div class="overlay">
          <div class="panel cards-welcome">
            <div class="stack">
              {list?.name && <h2>{list.name}</h2>}
              <p key={`${options.mode}/${options.untimed}`}>
                Type a card’s <b>{options.mode === 'word' ? 'whole word' : 'first letter'}</b> to grab it.{' '}
                {options.untimed
                  ? `Take your time: ${UNTIMED_CARDS} cards wait for you, one by one.`
                  : 'The sooner, the more points! Let three get away and the game is over.'}
              </p>
              <Demo key={options.mode} mode={options.mode} />
              <p class="quiet">❄️ stops the cards. ❤️ gives a life back.</p>
            </div>
            <div class="stack">
              <SlotNotice slot={slot} />
              <div class="row">
                <button class="button primary" data-focus onClick={onPlay}>
                  Play
                </button>
                {!list && (
                  <a class="button" href="#/results/cards">
                    Results
                  </a>
                )}
              </div>
              {owner}
              <OtherGames slot={slot} />
              {list && list.leftOut > 0 && (
                <p class="quiet">Left out, with no letter from A to Z: {counted(list.leftOut, 'word')}.</p>
              )}
              {problem && (
                <p class="alarm" role="alert">
                  {problem}
                </p>
              )}
              <Choice<CardOptions['mode']>
                label="Type the"
                options={[
                  ['letter', 'First letter'],
                  ['word', 'Whole word'],
                ]}
                value={options.mode}
                onChange={(mode) => options.change({ mode })}
              />
              {!list && (
                <Choice<CardOptions['deck']>
                  label="Deck"
                  options={[
                    ['pictures', 'Picture words'],
                    ['roots', 'Root words'],
                  ]}
                  value={options.deck}
                  onChange={(deck) => options.change({ deck })}
                />
              )}
              <Switch
                label="Untimed"
                on={options.untimed}
                onChange={(untimed) => options.change({ untimed })}
              />
            </div>
          </div>
        </div>
      </div>
    </Screen>
  );
}
