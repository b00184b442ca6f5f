import type { VNode } from 'preact';
import { counted } from '../../core/text';
import { Choice } from '../../ui/choice';
import { Switch } from '../../ui/switch';
import { trunkOf } from '../../words/bank/spelling';
import { type Assignment, MAX_LEVELS, MAX_TITLE_LETTERS } from '../../assignments/types';
import { hasPace } from '../../course/steps';
import { PACE_OPTIONS } from '../../learning/paces';
import { Card } from '../kit/card';
import type { Draft } from './draft-schema';
import { StepPicker } from './step-picker';
import { TermsFields } from './terms-fields';

interface SettingsCardProps {
  draft: Draft;
  assignment: Assignment;
  onChange(change: Partial<Draft>): void;
}

export function SettingsCard({ draft, assignment, onChange }: SettingsCardProps): VNode {
  const { steps, levels, parts } = assignment;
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
        <label>
          Title
          <input
            type="text"
            maxLength={MAX_TITLE_LETTERS}
            placeholder={assignment.title}
            value={draft.title}
            onInput={(event) => onChange({ title: event.currentTarget.value })}
          />
        </label>
      </div>
      {named && <p class="desk-note">Students see the title as they play, and it gives away “{named}”.</p>}
      <StepPicker assignment={assignment} onChange={(chosen) => onChange({ steps: chosen })} />
      {hasPace(steps) && (
        <>
          <div class="desk-fields desk-pacing">
            {hasRain && (
              <label class="narrow">
                Levels
                <select
                  value={levels}
                  onChange={(event) => onChange({ levels: Number(event.currentTarget.value) })}
                >
                  {Array.from({ length: MAX_LEVELS }, (_, index) => (
                    <option key={index} value={index + 1}>
                      {index + 1}
                    </option>
                  ))}
                </select>
              </label>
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
      <TermsFields draft={draft} onChange={onChange} />
    </Card>
  );
}
