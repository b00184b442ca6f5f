import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDay } from '../../../assignments/due';
import { formProblem } from '../../../assignments/form-address';
import { idOfCode, LinkError, writeCode } from '../../../assignments/link';
import { type Assignment, isJustGame } from '../../../assignments/types';
import { counted } from '../../../core/text';
import { Dialog } from '../../../ui/dialog';
import { Switch } from '../../../ui/switch';
import { useLoaded } from '../../../ui/use-loaded';
import { bank } from '../../../words/bank/bank';
import { CopyButton } from '../../kit/copy-button';
import { AudiencePicker } from '../../roster/audience-picker';
import { isThisComputer, linkTo, siteOf } from '../../site';
import { deskOptions } from '../../store/options';
import { NOBODY_NAMED, saveAssignments } from '../../store/shelf';
import { assignmentOf } from '../draft';
import { type Draft, USUAL_STEPS } from '../draft-schema';
import { useSetUnits } from './set-units';
import { StepPicker } from '../step-picker';
import { writeMadeList } from '../stored-draft';
import { draftOfWeek, dueDays, sectionWeeks, unitWeeks } from './weeks';
import './term.css';

const USUAL_WEEKS = 6;

function MadeTerm({ made }: { made: Assignment[] }): VNode {
  const options = useLoaded(deskOptions.read, []);
  const site = options && siteOf(options);
  const weeks = made.map((assignment) => ({ assignment, code: writeCode(assignment) }));
  const nameOf = ({ title, due }: Assignment): string => `${title}, due ${formatDay(due)}`;
  return (
    <>
      <p>Open each one to hand it out. They are also on your desk.</p>
      <ol class="desk-how">
        {weeks.map(({ assignment, code }) => (
          <li key={code}>
            <a href={`#/teacher/${idOfCode(code)}`}>{nameOf(assignment)}</a>
          </li>
        ))}
      </ol>
      {site && !isThisComputer(site) && (
        <div class="row">
          <CopyButton
            label="Copy all the links"
            text={weeks.map((week) => `${nameOf(week.assignment)}\n${linkTo(site, week)}`).join('\n\n')}
          />
        </div>
      )}
    </>
  );
}

function TermForm({ draft, onMade }: { draft: Draft; onMade(made: Assignment[]): void }): VNode | undefined {
  const isOwnList = draft.sections.length > 0;
  const weeks = useMemo(() => (isOwnList ? sectionWeeks(draft) : unitWeeks()), [draft]);
  const setUnits = useSetUnits();
  const [range, setRange] = useState<{ from?: number; to?: number }>({});
  const [moved, setMoved] = useState<Record<number, string>>({});
  const [steps, setSteps] = useState(isJustGame(draft) ? USUAL_STEPS : draft.steps);
  const [mixesEarlier, setMixing] = useState(true);
  const [audience, setAudience] = useState(NOBODY_NAMED);
  const [problem, setProblem] = useState('');
  if (!setUnits) return undefined;

  const from = range.from ?? (Math.max(0, ...setUnits) % weeks.length) + 1;
  const to = Math.max(from, range.to ?? Math.min(weeks.length, from + USUAL_WEEKS - 1));
  const isChosen = (place: number): boolean =>
    draft.sections[place]?.isTicked ?? (from <= place + 1 && place + 1 <= to);
  const chosen = weeks.flatMap((_, place) =>
    isChosen(place) ? draftOfWeek({ ...draft, steps }, weeks, place, mixesEarlier) : [],
  );
  const playable = chosen.filter((list) => assignmentOf(list).parts.length > 0);
  const days = dueDays(playable.length, moved, Date.now());
  const lists = playable.map((list, week) => ({ ...list, due: days[week] ?? '' }));
  const assignments = lists.map((list) => assignmentOf(list));
  const leftOut = chosen.reduce((sum, list) => sum + list.parts.length - assignmentOf(list).parts.length, 0);

  const unitMenu = (label: string, end: keyof typeof range, unit: number): VNode => (
    <label>
      {label}
      <select
        value={unit}
        onChange={(event) => setRange({ ...range, [end]: Number(event.currentTarget.value) })}
      >
        {bank.units.map(({ number, name }) => (
          <option key={number} value={number}>
            {`${number}. ${name}${setUnits.has(number) ? ' ✓ set' : ''}`}
          </option>
        ))}
      </select>
    </label>
  );

  async function make(): Promise<void> {
    if (formProblem(draft.form)) return setProblem(formProblem(draft.form));
    try {
      const ids = await saveAssignments(assignments.map((assignment) => ({ assignment, audience })));
      await Promise.all(ids.map((id, week) => writeMadeList(id, lists[week] as Draft)));
      onMade(assignments);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <>
      {!isOwnList && (
        <div class="desk-fields">
          {unitMenu('From unit', 'from', from)}
          {unitMenu('To unit', 'to', to)}
        </div>
      )}
      <AudiencePicker value={audience} onChange={setAudience} />
      <ul class="desk-weeks">
        {assignments.map(({ title, due, parts }, week) => (
          <li key={title}>
            <label>
              <span>
                <b>{title}</b>{' '}
                <small class="quiet">{`${counted(parts.length, 'part')}, due ${formatDay(due)}`}</small>
              </span>
              <input
                type="date"
                max="9999-12-31"
                value={due}
                onChange={(event) => setMoved({ ...moved, [week]: event.currentTarget.value })}
              />
            </label>
          </li>
        ))}
      </ul>
      <p class="quiet">Move a due date, and the later weeks move with it.</p>
      {leftOut > 0 && (
        <p class="desk-note">Left out until you check or mend them: {counted(leftOut, 'part')}.</p>
      )}
      <Switch label="Mix two earlier parts into each" on={mixesEarlier} onChange={setMixing} />
      {assignments[0] && <StepPicker assignment={assignments[0]} onChange={setSteps} />}
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
      <button class="button primary" disabled={assignments.length === 0} onClick={make}>
        {`Make ${counted(assignments.length, 'assignment')}`}
      </button>
    </>
  );
}

export function TermDialog({ draft, onClose }: { draft: Draft; onClose(): void }): VNode {
  const [made, setMade] = useState<Assignment[] | undefined>(undefined);
  const title = made ? `Made ${counted(made.length, 'assignment')}` : 'Set a term';
  return (
    <Dialog key={title} class="desk-term" title={title} onClose={onClose}>
      {made ? <MadeTerm made={made} /> : <TermForm draft={draft} onMade={setMade} />}
      <button class="button" onClick={onClose}>
        {made ? 'Done' : 'Cancel'}
      </button>
    </Dialog>
  );
}
