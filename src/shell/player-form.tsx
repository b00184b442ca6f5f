import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { areTwins, PICTURES, type Player } from '../records/records';
import { Choice } from '../ui/choice';

const NAME_LIMIT = 20;

interface PlayerFormProps {
  player: Player;
  others: Player[];
  onSave(player: Player): void;
}

/** A letter with its accents, or a joined emoji, counts as one where the browser can tell. */
function lengthOf(name: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(name) : name)].length;
}

function objectionTo(player: Player, others: Player[]): string {
  const { name } = player;
  if (!/[^\p{C}\p{Z}]/u.test(name)) return 'Type a nickname.';
  if (lengthOf(name) > NAME_LIMIT) return `A nickname has at most ${NAME_LIMIT} letters.`;
  const hasTwin = others.some((other) => areTwins(player, other));
  return hasTwin ? 'Another player has this nickname and picture. Change one of them.' : '';
}

export function PlayerForm({ player, others, onSave }: PlayerFormProps): VNode {
  const [draft, setDraft] = useState(player);
  const [objection, setObjection] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    const tidy = { ...draft, name: draft.name.normalize().replace(/\s+/g, ' ').trim() };
    const found = objectionTo(tidy, others);
    setObjection(found);
    if (!found) onSave(tidy);
  }
  return (
    <form class="stack player-form" onSubmit={submit}>
      <label>
        Nickname
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          maxLength={200}
          data-focus
          aria-invalid={!!objection}
          value={draft.name}
          onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
        />
      </label>
      {objection && (
        <p class="alarm" role="alert">
          {objection}
        </p>
      )}
      <Choice
        label="Picture"
        options={PICTURES.map((picture) => [picture, picture] as const)}
        value={draft.picture}
        onChange={(picture) => setDraft({ ...draft, picture })}
      />
      <button class="button primary">Save</button>
    </form>
  );
}
