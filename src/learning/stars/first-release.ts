// How version 1 decided that a part was mastered. It never changes, as those parts keep three stars.
import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { type History, type LevelEntry, scoreOf } from './history';

const scheduler = fsrs({ enable_fuzz: false, learning_steps: ['5m'], relearning_steps: ['5m'] });
const MASTERED_STABILITY_DAYS = 5;

function gradeOf(level: LevelEntry): Grade {
  const score = scoreOf(level);
  if (!level.isWon || score < 0.65) return Rating.Again;
  if (score < 0.8) return Rating.Hard;
  return score < 1 ? Rating.Good : Rating.Easy;
}

/** The id of every part that version 1 called mastered at some time. */
export function masteredInVersion1(levels: History['levels']): string[] {
  const records = new Map<string, { card: Card; goodInARow: number }>();
  const mastered = new Set<string>();
  for (const level of levels.filter(({ version }) => version === 1)) {
    const before = records.get(level.partId);
    const when = Math.max(level.date, before?.card.last_review?.getTime() ?? 0);
    const grade = gradeOf(level);
    const { card } = scheduler.next(before?.card ?? createEmptyCard(when), when, grade);
    const goodInARow = grade >= Rating.Good ? (before?.goodInARow ?? 0) + 1 : 0;
    records.set(level.partId, { card, goodInARow });
    if (goodInARow >= 2 && card.stability >= MASTERED_STABILITY_DAYS) mastered.add(level.partId);
  }
  return [...mastered];
}
