import type { VNode } from 'preact';
import { strikeTag } from '../../assignments/parts/resolve-part';
import { parseForms } from '../../words/lists/layouts/forms';
import { MAX_MEANING_LETTERS, MAX_OWN_WORDS } from '../../assignments/types';
import { Input } from '../kit/fields';
import type { DraftPart } from './draft-schema';
import { Switch } from '../../ui/switch';
import { labelsOf } from '../../words/bank/labels';
import { toppedOf } from './draft';

export interface PartProps {
  listed: DraftPart;
  onChange(change: Partial<DraftPart>): void;
}

/** Everything about a part that she can change. */
export function PartFields({ listed, onChange }: PartProps): VNode {
  const { set, part, offered } = toppedOf(listed);
  const { words, struck } = listed;
  function addWords(input: HTMLInputElement): void {
    const added =
      input.value
        .normalize()
        .toLowerCase()
        .match(/\p{L}[\p{L}'’-]*\p{L}/gu) ?? [];
    if (added.length > 0) onChange({ words: [...new Set([...words, ...added])] });
    input.value = '';
  }
  function setForms(input: HTMLInputElement): void {
    const typed = input.value.normalize().trim();
    const forms = parseForms(typed);
    const kind = /^\p{Pd}/u.test(typed) ? 'suffix' : /\p{Pd}$/u.test(typed) ? 'prefix' : undefined;
    onChange({ forms, kind, bankId: '', doubt: undefined });
    if (forms.length > 0) input.value = labelsOf({ kind: kind ?? 'root', forms });
  }
  return (
    <div class="stack desk-part-fields">
      <div class="desk-fields">
        <Input
          label="Part"
          autocapitalize="off"
          defaultValue={labelsOf({ kind: part.kind, forms: listed.forms })}
          onChange={(event) => setForms(event.currentTarget)}
        />
        <Input
          label="Meaning"
          autocapitalize="off"
          maxLength={MAX_MEANING_LETTERS}
          placeholder={part.meaning}
          value={listed.meaning}
          onInput={(event) => onChange({ meaning: event.currentTarget.value, bankId: '', doubt: undefined })}
        />
        <Input
          label="Add words"
          autocapitalize="off"
          placeholder="Type, then press Enter"
          onChange={(event) => addWords(event.currentTarget)}
        />
      </div>
      {set.bankId && (
        <Switch
          label="Only my words and spellings"
          on={Boolean(listed.isOwnOnly)}
          onChange={(isOwnOnly) => onChange({ isOwnOnly })}
        />
      )}
      <div class="row desk-chips">
        {words.slice(0, MAX_OWN_WORDS).map((word) => (
          <button
            key={word}
            class="own"
            aria-label={`Remove ${word}`}
            onClick={({ currentTarget }) => {
              (
                (currentTarget.nextElementSibling ??
                  currentTarget.previousElementSibling) as HTMLElement | null
              )?.focus();
              onChange({ words: words.filter((other) => other !== word) });
            }}
          >
            {word.slice(0, 40)}
          </button>
        ))}
        {offered.map((word) => {
          const tag = strikeTag(word);
          const isStruck = struck.includes(tag);
          return (
            <button
              key={`+${word}`}
              aria-label={`Strike ${word}`}
              aria-pressed={isStruck}
              onClick={() =>
                onChange({ struck: isStruck ? struck.filter((other) => other !== tag) : [...struck, tag] })
              }
            >
              {word}
            </button>
          );
        })}
      </div>
    </div>
  );
}
