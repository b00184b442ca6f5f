import { signal } from '@preact/signals';
import { hashText } from '../core/hash';
import { type ActionLog, TICKS_PER_SECOND } from '../core/rules';
import type { Game, GameTypes, RunFacts } from './game';

/** After play stops, the field moves on through a `finale`, and is then `still`. */
export type Phase = 'playing' | 'paused' | 'finale' | 'still';

const MARK_LENGTH = 5;
let runsMade = 0;

/** A game in progress: it queues actions and steps the rules. Its slot stores it. */
export class Run<T extends GameTypes> implements RunFacts<T> {
  /** Differs between two copies of one game, so that a screen can start afresh with each. */
  readonly key = ++runsMade;
  readonly id: string;
  readonly playerId: string;
  readonly setup: T['setup'];
  state: T['state'];
  log: ActionLog<T['action']>;
  tick: number;
  trail: string;
  /** Actions that wait for their tick. */
  readonly waiting: T['action'][] = [];
  readonly phase = signal<Phase>('still');
  /** What came of recording the last stop, once that is known. */
  readonly ending = signal<T['ending'] | undefined>(undefined);
  /** The state changes in place, so screens follow this count. */
  readonly changes = signal(0);
  private finaleTicks = 0;

  constructor(
    readonly game: Game<T>,
    facts: RunFacts<T>,
    phase: 'playing' | 'paused',
  ) {
    this.id = facts.id;
    this.playerId = facts.playerId;
    this.setup = facts.setup;
    this.state = facts.state;
    this.log = facts.log;
    this.tick = facts.tick;
    this.trail = facts.trail;
    if (this.isPlaying) this.phase.value = phase;
  }

  get isOver(): boolean {
    return this.game.rules.isOver(this.state);
  }

  /** True while paused too. */
  get isPlaying(): boolean {
    return this.game.isPlaying?.(this.state) ?? !this.isOver;
  }

  readonly act = (action: T['action']): void => {
    if (this.isPlaying) this.waiting.push(action);
  };

  /** Has its screen rendered again. */
  readonly refresh = (): void => void (this.changes.value = this.changes.peek() + 1);

  /** One tick. Undefined if the rules did not move. */
  step(): T['event'][] | undefined {
    const { game, waiting } = this;
    const phase = this.phase.peek();
    if (phase === 'finale' && --this.finaleTicks <= 0) this.phase.value = 'still';
    if (phase !== 'playing' || (waiting.length === 0 && game.waitsForAction?.(this.state))) return undefined;
    const actions = waiting.splice(0, game.actionsAtOnce?.(waiting) ?? waiting.length);
    for (const action of actions) this.log.push([this.tick, action]);
    this.tick++;
    const events = game.rules.step(this.state, actions);
    if (!this.isPlaying) this.stop();
    if (events.some((event) => !game.isQuiet?.(event, this.state))) this.refresh();
    return events;
  }

  /** Goes from one screen between levels to another, into a level, or to the end. */
  moveTo(state: T['state']): void {
    this.state = state;
    this.log = [];
    if (this.isOver) this.stop();
    else this.phase.value = this.isPlaying ? 'playing' : 'still';
    this.refresh();
  }

  private stop(): void {
    const hash = hashText(JSON.stringify(this.state)).toString(36);
    this.trail += hash.padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH);
    this.waiting.length = 0;
    this.finaleTicks = (this.game.finaleSeconds?.(this) ?? 0) * TICKS_PER_SECOND;
    this.ending.value = undefined;
    this.phase.value = this.finaleTicks > 0 ? 'finale' : 'still';
  }
}
