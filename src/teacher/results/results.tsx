import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Found } from '../../assignments/find-hand-ins';
import type { Opened } from '../../assignments/open-assignment';
import { counted } from '../../core/text';
import { Icon } from '../../ui/icon';
import { Card } from '../card';
import { DESK_ICONS } from '../icons';
import { type Undoable, UndoNote } from '../undo-note';
import { useStored } from '../../ui/use-stored';
import { ClassResults } from './class-results';
import { classTable } from './class-table';
import { codesOf, otherTextOf, readCodes, rowIdOf } from './collected';
import { PasteBox } from './paste-box';
import { TeachAgain } from './teach-again';
import './results.css';

interface CodeRowProps {
  found: Found;
  onRemove(found: Found[]): void;
  children: ComponentChildren;
}

function CodeRow({ found, onRemove, children }: CodeRowProps): VNode {
  const { line, context, code, handIn } = found;
  return (
    <li>
      <div>
        {children}
        <p class="quiet" translate={false}>
          Line {line}: {context} {code.slice(0, 24)}…
        </p>
      </div>
      <button
        class="button round bare"
        aria-label={`Remove the code of ${handIn?.nickname ?? `line ${line}`}`}
        onClick={() => onRemove([found])}
      >
        <Icon path={DESK_ICONS.bin} />
      </button>
    </li>
  );
}

export function Results({ opened }: { opened: Opened }): VNode | undefined {
  const { id } = opened.lesson;
  const [stored, reread] = useStored(
    () => Promise.all([readCodes(id), otherTextOf(id).read()]),
    [codesOf(id)],
    [id],
  );
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  const [isListing, setListing] = useState(false);
  const [codes, otherTexts] = stored ?? [[], []];
  const table = useMemo(() => classTable(opened, codes), [stored]);
  if (!stored) return undefined;
  const { pupils, setAside } = table;

  async function remove(unwanted: Found[]): Promise<void> {
    const [rows, texts] = await Promise.all([
      codesOf(id).remove(unwanted.map(rowIdOf)),
      unwanted === codes ? otherTextOf(id).remove() : [],
    ]);
    setUndoable({
      what: `Removed ${counted(rows.length, 'code')}.`,
      undo: () => Promise.all([codesOf(id).restore(rows), otherTextOf(id).restore(texts)]).then(reread),
    });
    reread();
  }

  const tally = `${counted(pupils.length, 'pupil')}${setAside.length > 0 ? `, and ${counted(setAside.length, 'code')} not counted` : ''}.`;
  return (
    <>
      <div class="desk-pair">
        <PasteBox id={id} onFiled={reread}>
          <p class="desk-count" role="status">
            {codes.length > 0 && tally}
          </p>
        </PasteBox>
        {pupils.length > 0 && <TeachAgain opened={opened} table={table} />}
      </div>
      {pupils.length > 0 && <ClassResults opened={opened} table={table} />}
      {setAside.length > 0 && (
        <Card title={`${counted(setAside.length, 'code')} not counted`} badge={DESK_ICONS.flag}>
          <ul class="desk-codes">
            {setAside.map(({ found, kind, reason }) => (
              <CodeRow key={rowIdOf(found)} found={found} onRemove={remove}>
                <b>{kind}.</b> {reason}
              </CodeRow>
            ))}
          </ul>
        </Card>
      )}
      {codes.length + otherTexts.length > 0 && (
        <details class="panel" onToggle={(event) => setListing(event.currentTarget.open)}>
          <summary>All that you pasted</summary>
          <button class="button" onClick={() => remove(codes)}>
            Remove it all
          </button>
          <ul class="desk-codes">
            {isListing &&
              codes.map((found) => (
                <CodeRow key={rowIdOf(found)} found={found} onRemove={remove}>
                  <bdi>{found.handIn?.nickname ?? 'Damaged'}</bdi>
                </CodeRow>
              ))}
          </ul>
          {otherTexts.map(({ id: key, data }) => (
            <p key={key} class="desk-note">
              {data.text}
            </p>
          ))}
        </details>
      )}
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
    </>
  );
}
