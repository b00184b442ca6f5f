import { parse } from 'valibot';
import { addEntry, readEntries, readSave, saveResult, writeSave } from '../../records/records';
import type { Entry, Placing } from '../../records/types';
import {
  drawnRootsFormat,
  levelEntryFormat,
  type Preferences,
  preferencesFormat,
  savedGameFormat,
} from './formats';
import { accuracyOf, type State, pointsOf, reportOf, wonLevels } from './rules/rules';
import { isWon, type Level } from './rules/level';
import type { LevelEntry } from './rules/mastery';
import { reviewOf, tallyOf } from './rules/review';

export async function readPreferences(): Promise<Preferences> {
  return (
    (await readSave('rain/preferences', preferencesFormat)) ?? {
      version: 1,
      pace: 'standard',
      readsWords: false,
    }
  );
}

export function writePreferences(preferences: Preferences): void {
  void writeSave('rain/preferences', preferences);
}

export async function readGame(slot: string): Promise<State | undefined> {
  const saved = await readSave(`rain/${slot}`, savedGameFormat);
  return saved && parse(savedGameFormat, saved).game;
}

export function writeGame(slot: string, game: State): Promise<void> {
  return writeSave(`rain/${slot}`, { version: 1, game });
}

export async function readDrawnRoots(): Promise<string[]> {
  return (await readSave('rain/drawn-roots', drawnRootsFormat))?.ids ?? [];
}

export function writeDrawnRoots(ids: string[]): void {
  void writeSave('rain/drawn-roots', { version: 1, ids });
}

export function readLevelEntries(): Promise<Entry<LevelEntry>[]> {
  return readEntries('rain/level', levelEntryFormat);
}

/** Adds a finished level to its root's record, and updates the game's one row. */
export function recordLevel(game: State, play: Level, isRanked: boolean): Promise<Placing> {
  const fooledBy = reviewOf(play).flatMap(({ word, verdict }) => (verdict === 'wrong' ? [word] : []));
  const level: LevelEntry = {
    version: 1,
    rootId: game.root.id,
    ...tallyOf(play),
    isWon: isWon(play),
    fooledBy,
  };
  void addEntry('rain/level', `${game.id}/${game.attempts.length}`, level);
  const [points, accuracy] = [pointsOf(game), accuracyOf(game)];
  return saveResult({
    id: game.id,
    game: 'rain',
    table: isRanked ? game.pace : null,
    rank: [0 - points, 0 - accuracy],
    points,
    seconds: reportOf(game).seconds,
    details: { accuracy: Math.round(accuracy * 100), levels: wonLevels(game).length },
  });
}
