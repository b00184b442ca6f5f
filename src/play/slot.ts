import { batch, signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../core/rules';
import { newId } from '../platform/ids';
import { currentPlayer, type Save, saveOf, saveResult } from '../records/records';
import type { Game, GameTypes, RunFacts, SavedRun } from './game';
import { Run } from './run';
import { compareProgress, endOf, progressOf, type SavedRuns, type SlotKind } from './saved-runs';

/** Why the screen does not show what it did a moment ago. */
export type Notice = 'caught-up' | 'went-elsewhere';

export interface SlotOptions<T extends GameTypes> {
  /** Which of a family of slots. */
  id?: string;
  /** Sets up a game to offer when none is saved. Nothing is stored until the player makes a move in it. */
  firstGame?(id: string): Promise<T['setup']>;
}

/** Where one player keeps a game in progress. It saves the run in hand, and follows it when another tab is ahead. */
export class Slot<T extends GameTypes> {
  readonly playerId = currentPlayer().id;
  /** Which of its family it is. */
  readonly id: string | undefined;
  readonly game: Game<T>;
  readonly run = signal<Run<T> | undefined>(undefined);
  /** Unfinished games besides the one in hand, from another tab or device. */
  readonly others = signal<SavedRun[]>([]);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Resolves once the last stop in play is recorded. */
  recorded: Promise<unknown> = Promise.resolve();

  private readonly save: Save<SavedRuns>;
  /** The run in hand, as this tab last read or wrote it. */
  private known: SavedRun | undefined;
  /** What is stored may differ from the run in hand. */
  private isDirty = false;
  private checksUnderWay = 0;

  constructor(
    kind: SlotKind<T>,
    private readonly options: SlotOptions<T> = {},
  ) {
    this.id = options.id;
    this.game = kind.game;
    this.save = saveOf(kind, options.id, this.playerId);
  }

  /** Takes up the game that is waiting, if any. */
  async open(): Promise<void> {
    await this.recorded;
    await this.takeUp((await this.save.read())?.runs ?? []);
  }

  /** Starts a new game. The one in hand is given up, unless it is `kept` among the others. */
  begin(setup: T['setup'], { id = newId(), kept = false } = {}): void {
    this.rest();
    const { known } = this;
    const others = kept && known ? [known, ...this.others.peek()] : this.others.peek();
    this.hold(this.newRun(id, setup), undefined, others);
    this.write({ isChosen: others.length > 0, ends: kept ? undefined : known });
  }

  /** Puts the game in hand among the others, and takes up one of them. */
  async switchTo(id: string): Promise<void> {
    this.rest();
    await this.takeUp((await this.save.read())?.runs ?? [], id);
    this.write({ isChosen: true });
  }

  /** Lets go of a game that is over. */
  readonly putAway = (): void => {
    if (this.run.peek()?.isOver) this.hold(undefined, undefined, this.others.peek());
  };

  /** One tick of the run in hand. */
  tick(): T['event'][] {
    const run = this.run.peek();
    const events = run?.step();
    if (!run || !events) return [];
    const { isUrgent, everySeconds = 1 } = this.game.save;
    const wasDirty = this.isDirty;
    this.isDirty = true;
    for (const event of events) this.game.remember?.(event, run);
    if (!run.isPlaying) this.finish(run);
    else if (!wasDirty || events.some(isUrgent)) this.writeIfSure();
    // The frame in hand goes to the screen first.
    else if (run.tick % (everySeconds * TICKS_PER_SECOND) === 0) setTimeout(() => this.writeIfSure());
    return events;
  }

  /** For a game that is saved as its state: goes to a screen between levels, into a level, or to the end. */
  async moveTo(state: T['state']): Promise<void> {
    const run = this.run.peek();
    run?.moveTo(state);
    this.notice.value = undefined;
    if (run?.isOver) return this.finish(run);
    this.isDirty = true;
    await this.catchUp();
  }

  readonly pause = (): void => {
    const run = this.run.peek();
    if (run?.phase.peek() === 'playing') run.phase.value = 'paused';
    this.rest();
  };

  /** Play goes on at once, and stops again if the game turns out to have gone on elsewhere. */
  readonly resume = (): void => {
    const run = this.run.peek();
    if (run?.phase.peek() === 'paused') run.phase.value = 'playing';
    this.notice.value = undefined;
    void this.catchUp();
  };

  /** For an action that cannot be undone, such as giving up: it waits to hear that this tab is not behind. */
  async resumeWith(action: T['action']): Promise<void> {
    if (!(await this.catchUp())) return;
    this.run.peek()?.act(action);
    this.resume();
  }

  /** Resolves with whether the run in hand was still the latest. */
  readonly catchUp = async (): Promise<boolean> => {
    const [run, known] = [this.run.peek(), this.known];
    this.checksUnderWay++;
    const isLatest = await this.follow(await this.save.read(), run, known);
    this.checksUnderWay--;
    this.writeIfSure();
    return isLatest;
  };

  /** Saves the very tick. */
  private rest(): void {
    if (this.isDirty) this.write({ isResting: true });
  }

  /** While a check is under way this tab may be behind, and its game must not pass for the latest. */
  private writeIfSure(): void {
    if (this.isDirty && this.checksUnderWay === 0) this.write();
  }

  private write(how: { isResting?: boolean; isChosen?: boolean; ends?: SavedRun } = {}): void {
    const run = this.run.peek();
    if (!run) return;
    const isRunning = !how.isResting && run.tick > 0 && run.phase.peek() === 'playing';
    const saved: SavedRun = {
      id: run.id,
      progress: progressOf(this.game, run),
      tick: run.tick,
      revision: (this.known?.revision ?? 0) + 1,
      trail: run.trail,
      chosenAt: how.isChosen ? this.nextChoice() : (this.known?.chosenAt ?? 0),
      data: this.game.save.format.write(run, isRunning),
    };
    this.known = saved;
    this.isDirty = isRunning;
    void this.save
      .write({ version: 3, runs: [saved], ended: how.ends ? endOf(how.ends) : {} })
      .then(({ kept }) => this.follow(kept, run, this.known));
  }

  /** Later than every earlier choice, whatever the clock of the device that made it. */
  private nextChoice(): number {
    return Math.max(Date.now(), ...this.others.peek().map(({ chosenAt }) => chosenAt + 1));
  }

  /** The stopped game is saved first: until its result is stored it stands in for that, and no reload can undo it. */
  private finish(run: Run<T>): void {
    this.write();
    this.recorded = this.record(run, this.known).then((ending) => (run.ending.value = ending));
  }

  private async record(run: RunFacts<T>, saved?: SavedRun): Promise<T['ending']> {
    const { id, trail, playerId } = run;
    const isOver = this.game.rules.isOver(run.state);
    const ending = await this.game.record?.(run, (result) => saveResult({ ...result, id, trail }, playerId));
    if (isOver && saved) void this.save.write({ version: 3, runs: [], ended: endOf(saved) });
    return ending;
  }

  /** Takes up the stored game if it is ahead of `run` as this tab last knew it. Resolves with whether `run` stays. */
  private async follow(stored?: SavedRuns, run?: Run<T>, known?: SavedRun): Promise<boolean> {
    if (run !== this.run.peek()) return false;
    if (!stored || run?.isOver) return true;
    const copy = stored.runs.find(({ id }) => id === run?.id);
    const isBehind = known
      ? copy
        ? compareProgress(copy, known) > 0
        : known.id in stored.ended
      : run !== undefined && !copy && stored.runs.length > 0;
    if (isBehind) await this.takeUp(stored.runs, run?.id, true);
    else this.setOthers(stored.runs.filter((other) => other !== copy));
    return !isBehind;
  }

  private setOthers(others: SavedRun[]): void {
    const names = (runs: SavedRun[]): string => runs.map(({ id, revision }) => `${id}/${revision}`).join();
    if (names(others) !== names(this.others.peek())) this.others.value = others;
  }

  /** A game that ended just before a crash is recorded now. */
  private async takeUp(runs: SavedRun[], wantedId?: string, wasBehind = false): Promise<void> {
    const before = this.run.peek();
    const unfinished: [Run<T>, SavedRun][] = [];
    for (const saved of runs) {
      const run = this.restore(saved);
      if (run.isOver) this.recorded = this.record(run, saved);
      else unfinished.push([run, saved]);
    }
    const [run, saved] = unfinished.find(([{ id }]) => id === wantedId) ?? unfinished[0] ?? [];
    const others = unfinished.map(([, other]) => other).filter((other) => other !== saved);
    const isSameGame = run && (run.id === before?.id || !this.known);
    const notice = wasBehind ? (isSameGame ? 'caught-up' : 'went-elsewhere') : undefined;
    const { firstGame } = this.options;
    if (run || !firstGame) return this.hold(run, saved, others, notice);
    const id = newId();
    this.hold(this.newRun(id, await firstGame(id)), undefined, others, notice);
  }

  private hold(
    run: Run<T> | undefined,
    known: SavedRun | undefined,
    others: SavedRun[],
    notice?: Notice,
  ): void {
    this.known = known;
    this.isDirty = false;
    batch(() => {
      this.run.value = run;
      this.others.value = others;
      this.notice.value = notice;
    });
  }

  private newRun(id: string, setup: T['setup']): Run<T> {
    const position = { setup, state: this.game.rules.start(setup), log: [], tick: 0 };
    return new Run(this.game, { ...position, id, playerId: this.playerId, trail: '' }, 'playing');
  }

  private restore(saved: SavedRun): Run<T> {
    const { id, trail } = saved;
    const position = this.game.save.format.read(structuredClone(saved));
    return new Run(this.game, { ...position, id, playerId: this.playerId, trail }, 'paused');
  }
}
