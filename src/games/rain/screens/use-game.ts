import { useEffect, useState } from 'preact/hooks';
import type { Placing } from '../../../records/types';
import { bank } from '../../../words/bank/bank';
import { beginGame, type Course, earnsSummary } from '../course';
import { finishLevel, type State, nextLevel, startLevel, wonLevels } from '../rules/rules';
import type { FieldSize } from '../rules/geometry';
import type { Level } from '../rules/level';
import { readGame, recordLevel, writeGame } from '../history';

export interface GameInHand {
  course: Course;
  game: State;
  /** Where the last level played left the game. */
  placing?: Placing;
  save(): void;
  start(field: FieldSize): void;
  finish(play: Level): void;
  /** On from a review or a summary. */
  goOn(): void;
  showSummary(): void;
  restart(): void;
}

const leaving = new WeakSet<State>();

/** Opens a course's saved game or a new one, and saves each step from screen to screen. */
export function useGame(wanted: Course): GameInHand | undefined {
  const [held, setHeld] = useState<Pick<GameInHand, 'course' | 'game' | 'placing'> | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    async function open(): Promise<void> {
      const game = (await readGame(wanted.slot)) ?? (await beginGame(wanted));
      void writeGame(wanted.slot, game);
      if (isWanted) setHeld({ course: wanted, game });
    }
    void open();
    return () => (isWanted = false);
  }, [wanted.slot]);
  if (!held) return undefined;

  const { course, game } = held;
  function moveTo(next: State): void {
    void writeGame(course.slot, next);
    setHeld((now) => (now?.course === course ? { ...now, game: next } : now));
  }
  /** A second press while the next root is being chosen must not use up another. */
  function moveOnceTo(choose: () => Promise<State>): void {
    if (leaving.has(game)) return;
    leaving.add(game);
    void choose().then(moveTo);
  }
  const showSummary = (): void => moveTo({ ...game, stage: { name: 'summary' } });
  return {
    ...held,
    showSummary,
    save: () => void writeGame(course.slot, game),
    start: (field) => moveTo(startLevel(bank, game, field, Math.min(game.level, course.hardestLevel))),
    restart: () => moveOnceTo(() => beginGame(course)),
    finish(play) {
      const finished = finishLevel(game, play);
      setHeld({ course, game: finished });
      // The result goes first: should the browser die between the two, the level is replayed, not lost.
      void recordLevel(finished, play, course.isRanked).then((placing) =>
        setHeld((now) => now && { ...now, placing }),
      );
      void writeGame(course.slot, finished);
    },
    goOn() {
      if (game.stage.name === 'review' && earnsSummary(course, game)) showSummary();
      else if (wonLevels(game).length < game.level) moveTo({ ...game, stage: { name: 'ready' } });
      else moveOnceTo(async () => nextLevel(game, await course.chooseRoot(game.seed, game)));
    },
  };
}
