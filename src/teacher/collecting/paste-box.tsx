import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Card } from '../card';
import { DESK_ICONS } from '../icons';
import { codesIn, fileCodes, TOO_MUCH } from './collected';
import { filingNote, noteFiling } from './filing-note';

interface PasteBoxProps {
  /** The assignment whose page this is. */
  id: string;
  onFiled(): void;
  children: ComponentChildren;
}

/** Files the codes in whatever is pasted, and empties itself. */
export function PasteBox({ id, onFiled, children }: PasteBoxProps): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => () => void (filingNote.value = { id: '', text: '' }), []);

  async function take(box: HTMLTextAreaElement): Promise<void> {
    const codes = codesIn(box.value);
    if (!codes) {
      box.value = text;
      return setProblem(TOO_MUCH);
    }
    // A code that is being typed looks damaged until its last letter.
    const isTyped = box.value.length <= text.length + 1;
    if (!codes.some(({ handIn }) => handIn || !isTyped)) {
      setText(box.value);
      return setProblem(isTyped ? '' : 'There is no hand-in code in this text. Codes start with RAIN.');
    }
    setText((box.value = ''));
    setProblem('');
    await noteFiling(id, await fileCodes(codes, id));
    onFiled();
  }

  return (
    <Card title="Paste the hand-in codes" badge={DESK_ICONS.inbox}>
      <textarea
        class="desk-paste"
        aria-label="Hand-in codes"
        placeholder="Paste any text that has codes in it: your form’s spreadsheet, or a pile of messages. Codes start with RAIN."
        rows={3}
        spellcheck={false}
        value={text}
        onInput={(event) => take(event.currentTarget)}
      />
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
      <p class="desk-note" role="status">
        {filingNote.value.id === id && filingNote.value.text}
      </p>
      {children}
      <p class="quiet">
        A code guards against slips, not against a determined cheat. Codes stay on this device until you
        remove them.
      </p>
    </Card>
  );
}
