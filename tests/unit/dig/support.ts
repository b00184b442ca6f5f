import { descentRules } from '../../../src/games/dig/rules/descent';
import { rules } from '../../../src/games/dig/rules/rules';
import { sightsOf } from '../../../src/games/dig/rules/sight';
import { planSteps } from '../../bots/dig-bot';

/**
 * S . . t . . x
 * . . . . . . .
 * . . . . . . .
 * x . . . . . .
 * x . x . . . .
 * . x . . . G x
 * . t x . . . .
 */
export const BOARD = { size: 7, number: 219 };

const STEPS = { U: 'up', R: 'right', D: 'down', L: 'left' };
export const steps = (letters) => Array.from(letters, (letter) => STEPS[letter]);

export const TO_TELEPORTER = steps('RRR');
export const TO_GOAL = steps('DRRRRRDDDD');
export const TO_DANGERS = [steps('DDD'), steps('RDDDDL'), steps('RDDDDR')];

export function setup(changes = {}) {
  return { board: BOARD, mode: 'normal', sonar: true, ...changes };
}

export function start(changes = {}) {
  return rules.start(setup(changes));
}

/** Takes one action every `gap` ticks, and returns the types of the events. */
export function play(state, actions, gap = 1) {
  return actions.flatMap((action) => {
    const events = rules.step(state, [action]);
    wait(state, gap - 1);
    return events.map(({ type }) => type);
  });
}

export function wait(state, ticks) {
  for (let tick = 0; tick < ticks; tick++) rules.step(state, []);
}

/** Lets the reasoning bot play until the game ends or it would have to guess. With no `gap` it takes no time. */
export function reason(state, gap = 0) {
  while (!state.outcome) {
    const plan = planSteps({ size: state.size, cells: sightsOf(state), at: state.at }, 6);
    if (plan.length === 0) break;
    if (gap) play(state, plan, gap);
    else rules.step(state, plan);
  }
  return state;
}

/** Lets the reasoning bot play a floor of Descent, a step a tick. */
export function digFloor(state, wantsSpare = false) {
  while (!state.outcome) {
    const plan = planSteps({ ...state, cells: sightsOf(state) }, 6, wantsSpare);
    if (plan.length === 0) break;
    for (const step of plan) descentRules.step(state, [step]);
  }
  return state;
}
