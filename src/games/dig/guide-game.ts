// First Dig as `play/` runs it. Each of its boards is a game, and none leaves a result.
import * as v from 'valibot';
import type { Game } from '../../play/game';
import { slotKind } from '../../play/saved-runs';
import { asReplay, replaySchema } from '../../play/saving';
import { actionSchema, DIGGING, type Digging, isUrgent } from './digging';
import { GUIDE_BOARDS, guideRules, type GuideState } from './rules/guide';
import { FINALE_SECONDS } from './view/view';

export interface Guide extends Digging {
  setup: { stage: number };
  state: GuideState;
  ending: void;
}

const setupSchema = v.object({ stage: v.picklist([...GUIDE_BOARDS.keys()]) });

const game: Game<Guide> = {
  ...DIGGING,
  rules: guideRules,
  // Nothing here is timed.
  waitsForAction: () => true,
  finaleSeconds: () => FINALE_SECONDS,
  save: {
    format: asReplay<Guide>(guideRules, replaySchema(setupSchema, actionSchema)),
    isUrgent,
    describe: ({ stage }) => `First Dig on board ${stage + 1}`,
  },
};

export const GUIDE_SLOT = slotKind(game, 'dig/guide');
