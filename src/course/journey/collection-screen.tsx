import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Choice } from '../../ui/choice';
import { StarCount } from '../../ui/stars';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { bank } from '../../words/bank/bank';
import type { BankPart, Part } from '../../words/bank/types';
import { countStars, MOST_STARS, type Standings, starsOf } from '../../learning/stars/standings';
import { searchParts } from '../../words/bank/search';
import type { JourneyProps } from './journey-props';
import { PartShelf } from './part-shelf';
import { reviewOf } from './plan';
import './collection.css';

const SHELVES = [
  ['all', 'All'],
  ['new', 'New'],
  ['learning', 'Learning'],
  ['mastered', 'Mastered'],
] as const;
type Shelf = (typeof SHELVES)[number][0];

function shelfOf(standings: Standings, { id }: Part): Shelf {
  return !standings.has(id) ? 'new' : starsOf(standings, id) === MOST_STARS ? 'mastered' : 'learning';
}

/** Whatever can be played or has been: what has been met, then the rest in the course's order. */
function collectable(standings: Standings): BankPart[] {
  const course = bank.units.flatMap(({ parts }) => parts);
  const all = [...course, ...bank.roots.map(({ id }) => id)];
  const ids = [...all.filter((id) => standings.has(id)), ...standings.keys(), ...all];
  return [...new Set(ids)].flatMap((id) => bank.parts.get(id) ?? []);
}

export function CollectionScreen({ journal, goTo, practice }: JourneyProps): VNode {
  const { standings } = journal;
  const [typed, setTyped] = useState('');
  const [shelf, setShelf] = useState<Shelf>('all');

  const parts = collectable(standings);
  const count = (wanted: Shelf): number => parts.filter((part) => shelfOf(standings, part) === wanted).length;
  const [way, place] = reviewOf(journal).isWaiting ? ['Review', 'review'] : ['Practice', 'practice'];
  const isOnShelf = (part: Part): boolean => shelf === 'all' || shelfOf(standings, part) === shelf;
  const found = searchParts(parts, typed);
  const shown = found.filter(isOnShelf);
  const isHiddenByShelf = shown.length === 0 && found.length > 0 && typed.trim() !== '';
  const status = isHiddenByShelf
    ? `${counted(found.length, 'part matches', 'parts match')}, but not on this shelf.`
    : shown.length > 0
      ? counted(shown.length, 'part')
      : found.length > 0
        ? 'Nothing is on this shelf yet.'
        : 'No part matches. Try fewer letters.';
  return (
    <Screen title="My parts" class="page rain collection">
      <TopBar back={() => goTo('journey')}>
        <h1>My parts</h1>
      </TopBar>
      <div class="content stack">
        <div class="panel row">
          <div class="collection-summary">
            <p translate={false}>
              <StarCount stars={countStars(standings)} />{' '}
              <span>
                <b>{count('mastered')}</b> of {parts.length} mastered,
              </span>{' '}
              <span>
                <b>{count('learning')}</b> learning
              </span>
            </p>
            <p class="quiet">
              A full bucket earns a star, a Check the second, and a Check on a later day the third.
            </p>
          </div>
          <button class="button primary" onClick={() => goTo(place)}>
            <span key={way}>{way}</span>
          </button>
        </div>
        <div class="row collection-find">
          <input
            type="search"
            aria-label="Search by part, meaning or word"
            placeholder="Part, meaning or word"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Choice label="Show" options={SHELVES} value={shelf} onChange={setShelf} />
        </div>
        <p role="status" class={shown.length > 0 ? 'visually-hidden' : 'centered'}>
          <span key={status}>{status}</span>
        </p>
        {isHiddenByShelf && (
          <button class="button" onClick={() => setShelf('all')}>
            Look on every shelf
          </button>
        )}
        <PartShelf
          parts={shown}
          standings={standings}
          onPractice={practice}
          onVisit={(unit) => goTo(`journey/${unit}`)}
        />
      </div>
    </Screen>
  );
}
