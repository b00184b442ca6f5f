import type { VNode } from 'preact';
import { counted } from '../../../core/text';
import { Choice } from '../../../ui/choice';
import { Screen } from '../../../ui/screen';
import { Switch } from '../../../ui/switch';
import { TopBar } from '../../../ui/top-bar';
import type { Choices, ChoosingProps } from '../options';
import type { TeacherDeck } from '../decks/deck';
import { Demo } from './demo';

import { UNTIMED_CARDS } from '../rules/pace';
import { Zones } from './zones';
import './welcome.css';

interface WelcomeProps extends ChoosingProps {
  list: TeacherDeck | undefined;
  problem: string;
  onPlay(): void;
}

export function Welcome({ list, problem, choices, onChoose, onPlay }: WelcomeProps): VNode {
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
              <p>
                Type a card’s <b>{choices.mode === 'word' ? 'whole word' : 'first letter'}</b> to grab it.{' '}
                {choices.untimed
                  ? `Take your time: ${UNTIMED_CARDS} cards wait for you, one by one.`
                  : 'The sooner, the more points! Let three get away and the game is over.'}
              </p>
              <Demo key={choices.mode} mode={choices.mode} />
              <p class="quiet">❄️ stops the cards. ❤️ gives a life back.</p>
            </div>
            <div class="stack">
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
              {list && list.leftOut > 0 && (
                <p class="quiet">Left out, with no letter from A to Z: {counted(list.leftOut, 'word')}.</p>
              )}
              {problem && (
                <p class="alarm" role="alert">
                  {problem}
                </p>
              )}
              <Choice<Choices['mode']>
                label="Type the"
                options={[
                  ['letter', 'First letter'],
                  ['word', 'Whole word'],
                ]}
                value={choices.mode}
                onChange={(mode) => onChoose({ mode })}
              />
              {!list && (
                <Choice<Choices['deck']>
                  label="Deck"
                  options={[
                    ['pictures', 'Picture words'],
                    ['roots', 'Root words'],
                  ]}
                  value={choices.deck}
                  onChange={(deck) => onChoose({ deck })}
                />
              )}
              <Switch label="Untimed" on={choices.untimed} onChange={(untimed) => onChoose({ untimed })} />
            </div>
          </div>
        </div>
      </div>
    </Screen>
  );
}
