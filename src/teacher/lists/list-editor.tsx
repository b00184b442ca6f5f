import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, formatCount } from '../../core/text';
import { announce } from '../../ui/announce';
import { Icon } from '../../ui/icon';
import { formProblem } from '../../assignments/form-address';
import { idOfCode, LinkError, writeCode } from '../../assignments/link';
import type { Opened } from '../../assignments/open-assignment';
import { isJustGame } from '../../assignments/types';
import { MAX_PARTS } from '../../files/refusal';
import type { Part, Unit } from '../../words/bank/types';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { saveAssignment } from '../store/shelf';
import { type Addition, allParts, hasTableOf, withAddition, withoutAddition } from './addition';
import { BankPicker } from './bank-picker';
import { Columns } from './columns';
import { Doubt } from './doubt';
import { assignmentOf, draftPart, editedAssignment, nextDraft, toppedOf } from './draft';
import type { Draft, DraftPart } from './draft-schema';
import { ListSource } from './list-source';
import { Preview } from './preview';
import { Sections } from './sections';
import { SettingsCard } from './settings-card';
import { type StoredDraft, unfinishedList, writeMadeList } from './stored-draft';
import { TermButton } from './term/term-button';
import { useDraft } from './use-draft';
import './list.css';

interface ListEditorProps {
  /** The assignment that she is changing, if it is not a new one. */
  original?: Opened;
  start: StoredDraft;
  aside?: ComponentChildren;
}

/** From a list to an assignment, on one page. */
export function ListEditor({ original, start, aside }: ListEditorProps): VNode {
  const [draft, changeDraft] = useDraft(original?.lesson.id, start);
  const [undo, setUndo] = useState<{ what: string; before: Draft; after: Draft } | undefined>(undefined);
  const [isPicking, setPicking] = useState(false);
  const [problem, setProblem] = useState('');
  const [brought, setBrought] = useState<{ first: Addition; latest: Addition } | undefined>(undefined);
  const page = useRef<HTMLDivElement>(null);
  const { parts } = draft;
  const hasList = allParts(draft).length > 0;
  const unsureCount = parts.filter(({ doubt }) => doubt).length;
  const doubtCount = draft.doubts.length + unsureCount;
  const assignment = assignmentOf(draft, original);
  const ticked = new Set(parts.map((part) => toppedOf(part).set.bankId).filter(Boolean));
  const flaggedCount = parts.length - assignment.parts.length - unsureCount;

  /** A change with a name can be undone, until the next change. */
  function change(changed: Partial<Draft>, what = '', before = draft): void {
    const after = { ...before, ...changed };
    setUndo(what ? { what, before, after } : undefined);
    setProblem('');
    if (what) announce(what);
    void changeDraft(before, after);
  }

  /** Once the change that made it has been drawn. */
  function focusSoon(selector: string): void {
    setTimeout(() => page.current?.querySelector<HTMLElement>(selector)?.focus());
  }

  /** `replaced` is an earlier reading of the same list. */
  function add(addition: Addition, replaced?: typeof brought): string | undefined {
    const next = withAddition(replaced ? withoutAddition(draft, replaced.latest) : draft, addition);
    if (allParts(next).length > MAX_PARTS)
      return `With the parts you have, that is over the limit of ${counted(MAX_PARTS, 'part')}.`;
    const isDoubted = addition.doubts.length > 0 || addition.parts.some(({ doubt }) => doubt);
    const news = `Read ${counted(addition.parts.length, 'part')}.${isDoubted ? ' Some may be misread.' : ''}`;
    change(next, replaced ? '' : news);
    if (replaced) announce(news);
    setBrought({ first: replaced?.first ?? addition, latest: addition });
    if (!hasList) focusSoon('.desk-check h2');
    return undefined;
  }

  function toggle({ id: bankId, forms }: Part): void {
    const others = parts.filter((part) => toppedOf(part).set.bankId !== bankId);
    if (others.length < parts.length) change({ parts: others }, `Removed ${forms.join(', ')}.`);
    else if (parts.length < MAX_PARTS) change({ parts: [...parts, draftPart({ bankId, forms })] });
  }

  function addUnit({ number, name }: Unit, unitParts: Part[]): void {
    const added = unitParts
      .filter(({ id: partId }) => !ticked.has(partId))
      .map(({ id: bankId, forms }) => draftPart({ bankId, forms }));
    // Its name would show above every level, and "Telephone Tower" gives two parts away.
    const title = draft.title || (parts.length === 0 ? `Word parts, unit ${number}` : '');
    change({ title, parts: [...parts, ...added].slice(0, MAX_PARTS) }, `Added ${name}.`);
    setPicking(false);
    focusSoon('.desk-bar .primary');
  }

  function remove(part: DraftPart): void {
    change(
      { parts: parts.filter((other) => other !== part) },
      `Removed ${part.forms.join(', ') || 'a part'}.`,
    );
    focusSoon('.desk-undo');
  }

  function acceptAll(): void {
    const accepted = parts.map((part) => (part.doubt ? { ...part, doubt: undefined } : part));
    change({ parts: accepted }, `Accepted ${counted(unsureCount, 'part')}.`);
  }

  async function makeLink(): Promise<void> {
    if (!isJustGame(draft) && formProblem(draft.form)) {
      focusSoon('[aria-invalid=true]');
      return setProblem(formProblem(draft.form));
    }
    try {
      const made = original ? editedAssignment(original, assignment) : assignment;
      const address = await saveAssignment(made);
      await Promise.all([
        writeMadeList(idOfCode(writeCode(made)), draft),
        original ? unfinishedList(original.lesson.id).clear() : changeDraft(draft, nextDraft(draft)),
      ]);
      location.hash = address;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <div ref={page} class={aside && !hasList ? 'desk-editor empty' : 'desk-editor'}>
      <ListSource hasParts={hasList} onRead={add}>
        <button class="button" onClick={() => setPicking(true)}>
          <Icon path={DESK_ICONS.tick} />
          Pick from the bank
        </button>
        {!hasList && !original && <TermButton draft={draft} />}
        {hasList && (
          <button
            class="button bare"
            onClick={() => (change(nextDraft(draft), 'Cleared the list.'), focusSoon('.desk-undo'))}
          >
            Start over
          </button>
        )}
      </ListSource>
      {hasList && (
        <>
          <Card
            title={`Check ${parts.length === 1 ? 'the part' : `the ${counted(parts.length, 'part')}`}`}
            badge={2}
            class="desk-check"
          >
            {draft.doubts.length > 0 && (
              <Doubt
                lead="This list may be misread. Please check it."
                details={draft.doubts}
                answer="I have checked it"
                onAnswer={() => change({ doubts: [] })}
              />
            )}
            {unsureCount > 0 && (
              <Doubt
                lead={`${counted(unsureCount, 'part')} to check`}
                details={[
                  'A part with a yellow note stays out of the assignment until you accept or mend it.',
                ]}
                answer="Accept all"
                onAnswer={acceptAll}
              />
            )}
            {brought && hasTableOf(draft, brought.latest) && (
              <Columns key={brought.first} addition={brought.first} onReread={(read) => add(read, brought)} />
            )}
            <Sections draft={draft} onChange={change} />
            <Preview
              draft={draft}
              onChange={(key, changed) =>
                change({ parts: parts.map((part) => (part.key === key ? { ...part, ...changed } : part)) })
              }
              onRemove={remove}
            />
          </Card>
          <SettingsCard draft={draft} assignment={assignment} onChange={change} />
        </>
      )}
      {(hasList || undo) && (
        <div class="desk-bar">
          <p>
            <b>{counted(assignment.parts.length, 'part')} ready</b>
            {doubtCount > 0 && (
              <button class="button bare" onClick={() => focusSoon('.desk-doubt button')}>
                <Icon path={DESK_ICONS.flag} />
                {formatCount(doubtCount)} to check
              </button>
            )}
            {flaggedCount > 0 && (
              <button class="button bare" onClick={() => focusSoon('.flagged [aria-expanded]')}>
                <Icon path={DESK_ICONS.flag} />
                {formatCount(flaggedCount)} flagged, left out
              </button>
            )}
          </p>
          {undo && (
            <button
              class="button bare desk-undo"
              title={undo.what}
              onClick={() => (change(undo.before, '', undo.after), focusSoon('textarea'))}
            >
              Undo
            </button>
          )}
          <button class="button primary" disabled={assignment.parts.length === 0} onClick={makeLink}>
            Make the link
          </button>
          <p class="desk-note bad" role="alert">
            {problem}
          </p>
        </div>
      )}
      {aside}
      {isPicking && (
        <BankPicker
          ticked={ticked}
          onPickUnit={addUnit}
          onToggle={toggle}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
