import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { currentPlayer, readSave, writeSave } from '../../records/records';
import { CopyBox } from '../../ui/copy-box';
import { handInOf, MAX_NICKNAME_LETTERS } from '../hand-in';
import { writeHandIn } from '../hand-in-code';
import type { Opened } from '../open-assignment';
import type { LessonReport } from '../../words/lesson';
import './pupil.css';

const NicknameSchema = v.object({ version: v.literal(1), nickname: v.string() });

export function HandInPanel({ opened, report }: { opened: Opened; report: LessonReport }): VNode {
  const player = currentPlayer();
  // Kept for one assignment only, as the device may be another child's next week.
  const key = `teacher/nickname/${opened.lesson.id}`;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  useEffect(
    () => void readSave(key, NicknameSchema).then((saved) => setTyped((now) => now ?? saved?.nickname)),
    [key],
  );
  const nickname = typed ?? player.name;
  const handIn = handInOf(opened.lesson.id, opened.roots, report, nickname, player.id);
  return (
    <section class="hand-in stack" aria-label="Hand in">
      <label class="row">
        <b>Your nickname</b>
        <input
          type="text"
          autocomplete="off"
          maxLength={MAX_NICKNAME_LETTERS}
          value={nickname}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            void writeSave(key, { version: 1, nickname: value });
          }}
        />
      </label>
      {handIn.nickname && <CopyBox label="Hand-in code" action="Copy code" text={writeHandIn(handIn)} />}
      <p class="quiet">
        {handIn.nickname
          ? 'Copy this code, and paste it where your teacher asked. Nothing is sent until you do.'
          : 'Type a name that your teacher knows you by, to get your hand-in code.'}
      </p>
    </section>
  );
}
