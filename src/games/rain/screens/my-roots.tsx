import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, fold } from '../../../core/text';
import { Choice } from '../../../ui/choice';
import { Icon, ICONS } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import { bank } from '../../../words/bank/bank';
import type { Part } from '../../../words/bank/types';
import { isDue, type RootRecord, rootRecords, type Standing, standingOf } from '../rules/mastery';
import { readLevelEntries } from '../history';
import { formsOf } from '../wording';
import type { Place } from './endless-game';
import { RootDialog } from './root-dialog';
import './my-roots.css';

const SHELVES = [
  ['all', 'All'],
  ['new', 'New'],
  ['learning', 'Learning'],
  ['mastered', 'Mastered'],
] as const;

const alphabetical = [...bank.roots].sort((a, b) => a.forms.join().localeCompare(b.forms.join(), 'en'));

/** Roots whose form or meaning matches come first, then those that only a word matches. */
function search(typed: string): Part[] {
  const wanted = fold(typed).replace(/^[\s-]+|[\s-]+$/g, '');
  const named = alphabetical.filter((root) => `${formsOf(root)}\n${fold(root.meaning)}`.includes(wanted));
  const holding = alphabetical.filter((root) => root.words.some((word) => word.includes(wanted)));
  return [...new Set([...named, ...holding])];
}

interface MyRootsProps {
  goTo(place: Place): void;
  onPractise(root: Part): void;
}

export function MyRoots({ goTo, onPractise }: MyRootsProps): VNode | null {
  const [records, setRecords] = useState<Map<string, RootRecord> | undefined>(undefined);
  const [typed, setTyped] = useState('');
  const [shelf, setShelf] = useState<Standing | 'all'>('all');
  const [opened, setOpened] = useState<Part | undefined>(undefined);
  useEffect(() => void readLevelEntries().then((levels) => setRecords(rootRecords(levels))), []);
  if (!records) return null;

  const standing = (root: Part): Standing => standingOf(records.get(root.id));
  const count = (wanted: Standing): number => bank.roots.filter((root) => standing(root) === wanted).length;
  const percent = (roots: number): string => `${(100 * roots) / bank.roots.length}%`;
  const due = bank.roots
    .flatMap((root) => records.get(root.id) ?? [])
    .filter((record) => isDue(record, Date.now()));
  const shown = search(typed).filter((root) => shelf === 'all' || standing(root) === shelf);
  return (
    <Screen title="My roots" class="page rain rain-roots">
      <TopBar>
        <button class="button round" aria-label="Back" onClick={() => goTo('')}>
          <Icon path={ICONS.back} />
        </button>
        <h1>My roots</h1>
      </TopBar>
      <div class="content stack">
        <div class="panel row">
          <div class="rain-progress">
            <p>
              <b>{count('mastered')}</b> of {bank.roots.length} mastered, <b>{count('learning')}</b> learning
            </p>
            <div
              style={{
                '--mastered': percent(count('mastered')),
                '--met': percent(bank.roots.length - count('new')),
              }}
            />
            <p class="quiet">
              {due.length > 0
                ? `${counted(due.length, 'root is', 'roots are')} due for Practice.`
                : 'Two good levels in a row fill a root’s drop.'}
            </p>
          </div>
          <button class="button primary" onClick={() => goTo('practice')}>
            Practice
          </button>
        </div>
        <div class="row rain-find">
          <input
            type="search"
            aria-label="Search by root, meaning or word"
            placeholder="Root, meaning or word"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Choice label="Show" options={SHELVES} value={shelf} onChange={setShelf} />
        </div>
        <p role="status" class={shown.length > 0 ? 'visually-hidden' : 'centred'}>
          {shown.length > 0
            ? counted(shown.length, 'root')
            : typed
              ? 'No root matches. Try fewer letters.'
              : 'None here yet. Press Practice to fill this shelf.'}
        </p>
        <ul class="rain-shelf">
          {shown.map((root) => (
            <li key={root.id}>
              <button class={`button ${standing(root)}`} onClick={() => setOpened(root)}>
                <i />
                <b>{formsOf(root)}</b> <span>{root.meaning}</span> <small>{standing(root)}</small>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {opened && (
        <RootDialog
          root={opened}
          record={records.get(opened.id)}
          onPractise={() => onPractise(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Screen>
  );
}
