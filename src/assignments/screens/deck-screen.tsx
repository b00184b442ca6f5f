import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DeckGame } from '../../games/cards/screens/deck-game';
import { LinkError } from '../link';
import { openAssignment } from '../open-assignment';
import { bank } from '../../words/bank/bank';
import { LinkBox } from './link-box';

/** Card Rush with the words of an assignment. */
export default function DeckScreen({ path }: { path: string }): VNode {
  const deck = useMemo(() => {
    const opened = path ? openAssignment(bank, path) : undefined;
    if (!opened || opened instanceof LinkError) return opened;
    const { id, title, roots } = opened.lesson;
    return { id, name: title, words: roots.flatMap((root) => root.words) };
  }, [path]);
  if (!deck || deck instanceof LinkError) return <LinkBox key={path} problem={deck?.message} />;
  return <DeckGame deck={deck} />;
}
