import type { VNode } from 'preact';
import { counted } from '../../core/text';
import { Choice } from '../../ui/choice';
import { Switch } from '../../ui/switch';
import { trunkOf } from '../../words/bank/spelling';
import {
  type Assignment,
  isJustGame,
  JUST_THE_GAME,
  MAX_LEVELS,
  MAX_TITLE_LETTERS,
} from '../../assignments/types';
import { hasPace } from '../../course/steps';
import { PACE_OPTIONS } from '../../learning/paces';
import { Card } from '../kit/card';
import { Input } from '../kit/fields';
import { type Draft, USUAL_STEPS } from './draft-schema';
import { StepPicker } from './step-picker';
import { TermsFields } from './terms-fields';

interface SettingsCardProps {
  draft: Draft;
  assignment: Assignment;
  onChange(change: Partial<Draft>): void;
}

const KINDS = [
  [false, 'A lesson'],
  [true, 'Just the game'],
] as const;

/** An empty box gives 0, which follows the number of parts. */
function levelsIn(typed: string): number {
  return Math.min(MAX_LEVELS, Math.max(0, Math.floor(Number(typed))));
}

export function SettingsCard({ draft, assignment, onChange }: SettingsCardProps): VNode {
  const { steps, levels, parts } = assignment;
  const isGame = isJustGame(assignment);
  const hasRain = steps.includes('rain');
  const titleWords = draft.title
    .toLowerCase()
    .split(/\P{L}+/u)
    .map(trunkOf);
  const named = draft.parts
    .flatMap(({ forms }) => forms)
    .find((form) => form.length > 2 && titleWords.includes(trunkOf(form)));
  const advice = [
    hasRain && 'A level of Rain is one part.',
    hasRain &&
      levels < parts.length &&
      `Each student plays ${levels} of the ${counted(parts.length, 'part')}, at random.`,
    'Gentle has slower drops. Untimed has no clock, and works with a screen reader.',
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <Card title="Set it up" badge={3}>
      <div class="desk-fields">
        <Choice
          label="Make"
          options={KINDS}
          value={isGame}
          onChange={(game) => onChange(game ? { steps: JUST_THE_GAME, due: '' } : { steps: USUAL_STEPS })}
        />
        <Input
          label="Title"
          maxLength={MAX_TITLE_LETTERS}
          placeholder={assignment.title}
          value={draft.title}
          onInput={(event) => onChange({ title: event.currentTarget.value })}
        />
      </div>
      {named && <p class="desk-note">Students see the title as they play, and it gives away “{named}”.</p>}
      {isGame ? (
        <p>
          Greek & Latin Rain on your parts alone: endless, with no hints, no names and nothing to turn in.
        </p>
      ) : (
        <StepPicker assignment={assignment} onChange={(chosen) => onChange({ steps: chosen })} />
      )}
      {(isGame || hasPace(steps)) && (
        <>
          <div class="desk-fields">
            {hasRain && (
              <Input
                label="Levels"
                class="short"
                type="number"
                min={1}
                max={MAX_LEVELS}
                placeholder={String(levels)}
                value={draft.levels || ''}
                onInput={(event) => onChange({ levels: levelsIn(event.currentTarget.value) })}
              />
            )}
            <Choice
              label="Pace"
              options={PACE_OPTIONS}
              value={draft.pace}
              onChange={(pace) => onChange({ pace })}
            />
            {draft.pace !== 'untimed' && (
              <div>
                <Switch
                  label="Let students choose a slower pace"
                  on={draft.allowsSlower}
                  onChange={(allowsSlower) => onChange({ allowsSlower })}
                />
              </div>
            )}
          </div>
          <p class="quiet" key={advice}>
            {advice}
          </p>
        </>
      )}
      {!isGame && <TermsFields draft={draft} onChange={onChange} />}
    </Card>
  );
}
