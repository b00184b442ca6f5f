import type { VNode } from 'preact';
import { counted } from '../core/text';
import { useLoaded } from '../ui/use-loaded';
import { idOfCode, LinkError } from '../assignments/link';
import { openAssignment, type Opened } from '../assignments/open-assignment';
import { bank } from '../words/bank/bank';
import { DeskFrame } from './desk-frame';
import { HandOut } from './handout/hand-out';
import { QuizPaper } from './handout/quiz-paper';
import { StudySheet } from './handout/study-sheet';
import { draftOf, prepared } from './list/draft';
import { ListEditor } from './list/list-editor';
import { Results } from './results/results';
import { readDraft, readShelf } from './storage';

function EditCopy({ opened }: { opened: Opened }): VNode | undefined {
  const { id } = opened.lesson;
  const start = useLoaded(async () => prepared((await readDraft(id)) ?? draftOf(opened)), [id]);
  return (
    start && (
      <>
        <p class="desk-note">
          Changes make a new assignment with a new link. This one keeps its link and its results.
        </p>
        <ListEditor id={id} start={start} />
      </>
    )
  );
}

const PAGES = [
  ['', 'Hand out', HandOut],
  ['results', 'Results', Results],
  ['sheet', 'Study sheet', StudySheet],
  ['quiz', 'Quiz', QuizPaper],
  ['edit', 'Edit', EditCopy],
] as const;

async function openSaved(id: string): Promise<Opened | LinkError> {
  const saved = (await readShelf()).find(({ code }) => idOfCode(code) === id);
  return saved
    ? openAssignment(bank, saved.code)
    : new LinkError('This assignment is not on this device. Paste its link at the desk to bring it here.');
}

export function AssignmentPages({ id, page }: { id: string; page: string }): VNode | undefined {
  const opened = useLoaded(() => openSaved(id), [id]);
  if (!opened) return undefined;
  if (opened instanceof LinkError) {
    return (
      <DeskFrame title="Teacher’s desk" subtitle="" back="#/teacher" step="missing">
        <p class="panel">{opened.message}</p>
      </DeskFrame>
    );
  }
  const { title, roots, rounds, pace } = opened.lesson;
  const [current, , Page] = PAGES.find(([name]) => name === page) ?? PAGES[0];
  const tabs = (
    <nav class="desk-tabs" aria-label="This assignment">
      {PAGES.map(([name, label]) => (
        <a key={name} href={`#/teacher/${id}/${name}`} aria-current={name === current ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
  const subtitle = `${counted(roots.length, 'root')} · ${counted(rounds, 'round')} · ${pace} pace`;
  return (
    <DeskFrame title={title || 'Assignment'} subtitle={subtitle} back="#/teacher" step={current} tabs={tabs}>
      <Page opened={opened} />
    </DeskFrame>
  );
}
