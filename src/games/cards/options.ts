import * as v from 'valibot';
import { readSave, writeSave } from '../../records/records';

const KEY = 'cards/choices';

export const choicesSchema = v.object({
  version: v.literal(1),
  mode: v.picklist(['letter', 'word']),
  deck: v.picklist(['pictures', 'roots']),
  untimed: v.boolean(),
  showsKeys: v.boolean(),
  layout: v.picklist(['QWERTY', 'AZERTY', 'QWERTZ', 'Dvorak']),
});

/** What a player last chose. */
export type Choices = v.InferOutput<typeof choicesSchema>;

export interface ChoosingProps {
  choices: Choices;
  onChoose(change: Partial<Choices>): void;
}

export async function readChoices(): Promise<Choices> {
  const saved = await readSave(KEY, choicesSchema);
  return {
    version: 1,
    mode: 'letter',
    deck: 'pictures',
    untimed: false,
    layout: 'QWERTY',
    ...saved,
    // Choices travel in backups, and a phone needs its keys whatever a laptop chose.
    showsKeys: matchMedia('(pointer: coarse)').matches || (saved?.showsKeys ?? false),
  };
}

export function writeChoices(choices: Choices): void {
  void writeSave(KEY, choices);
}
