import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { useLoaded } from '../../ui/use-loaded';
import { classTable, type SetAside } from './class-table';
import { findHandIns } from '../../assignments/find-hand-ins';
import type { Opened } from '../../assignments/open-assignment';
import { isTooMuch, TOO_MUCH } from './paste-limit';
import { Card } from '../card';
import { DESK_ICONS } from '../icons';
import { readPasted, writePasted } from '../storage';
import { ClassResults } from './class-results';
import { TeachAgain } from './teach-again';
import './results.css';

function NotCounted({ setAside }: { setAside: SetAside[] }): VNode {
  return (
    <Card title={`${counted(setAside.length, 'code')} not counted`} badge={DESK_ICONS.flag}>
      <ul class="desk-set-aside">
        {setAside.map(({ found: { line, context, code }, kind, reason }, index) => (
          <li key={index}>
            <b>{kind}.</b> {reason}
            <p class="quiet">
              Line {line}: {context} {code.slice(0, 24)}…
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Results({ opened }: { opened: Opened }): VNode | undefined {
  const { lesson } = opened;
  const stored = useLoaded(() => readPasted(lesson.id), [lesson.id]);
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [isRefused, setRefused] = useState(false);
  const text = typed ?? stored;
  const table = useMemo(
    () =>
      classTable(
        opened,
        findHandIns(text ?? '').filter(({ handIn }) => !handIn || handIn.assignmentId === lesson.id),
      ),
    [text],
  );
  if (text === undefined) return undefined;
  const { pupils, setAside } = table;

  function take(box: HTMLTextAreaElement): void {
    const refuses = isTooMuch(box.value);
    setRefused(refuses);
    if (refuses) return void (box.value = text ?? '');
    setTyped(box.value);
    void writePasted(lesson.id, box.value);
  }

  const tally = `${counted(pupils.length, 'pupil')}${setAside.length > 0 ? `, and ${counted(setAside.length, 'code')} not counted` : ''}.`;
  return (
    <>
      <div class="desk-pair">
        <Card title="Paste the hand-in codes" badge={DESK_ICONS.inbox}>
          <textarea
            class="desk-paste"
            aria-label="Hand-in codes"
            placeholder="Paste any text that has codes in it: a column from a form’s spreadsheet, or a pile of messages. Codes start with RAIN."
            rows={5}
            spellcheck={false}
            value={text}
            onPaste={({ currentTarget: box }) => {
              // Wherever the click landed, new codes must not split an old one.
              if (box.selectionStart < box.selectionEnd || !text) return;
              box.value = `${text.trimEnd()}\n`;
            }}
            onInput={(event) => take(event.currentTarget)}
          />
          <p class="desk-note bad" role="alert">
            {isRefused && TOO_MUCH}
          </p>
          <p class="desk-count" role="status">
            {text.trim() &&
              (pupils.length + setAside.length > 0
                ? tally
                : 'There is no hand-in code in this text. Codes start with RAIN.')}
          </p>
          <p class="quiet">
            A code guards against slips, not against a determined cheat. What you paste stays on this device
            until you empty the box.
          </p>
        </Card>
        {pupils.length > 0 && <TeachAgain opened={opened} table={table} />}
      </div>
      {pupils.length > 0 && <ClassResults opened={opened} table={table} />}
      {setAside.length > 0 && <NotCounted setAside={setAside} />}
    </>
  );
}
