import type { VNode } from 'preact';
import { useLoaded } from '../ui/use-loaded';
import { LinkError } from '../assignments/link';
import type { Opened } from '../assignments/open-assignment';
import { DeskFrame, Tabs } from './kit/desk-frame';
import { HandOut } from './handout/hand-out';
import { QuizPaper } from './handout/quiz-paper';
import { StudySheet } from './handout/study-sheet';
import { draftOf } from './lists/draft';
import { ListEditor } from './lists/list-editor';
import { readMadeList } from './lists/stored-draft';
import { openDraft } from './lists/use-draft';
import { PresentLesson } from './present/present';
import { Results } from './gradebook/results/results';
import { openSaved } from './open-saved';
import { shelf } from './store/shelf';
import { summaryOf } from './kit/summary';
import { useStored } from '../ui/use-stored';

function EditCopy({ opened }: { opened: Opened }): VNode | undefined {
  const { id } = opened.lesson;
  const start = useLoaded(() => openDraft(id, async () => draftOf(opened, await readMadeList(id))), [id]);
  return (
    start && (
      <>
        <p class="desk-note">
          Changes make a new assignment with a new link. This one keeps its link and its results. If you
          change only the due date, the form or the slower pace, it stays the same assignment, and codes from
          both links count.
        </p>
        <ListEditor original={opened} start={start} />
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

export function AssignmentPages({ id, page }: { id: string; page: string }): VNode | undefined {
  const opened = useStored(() => openSaved(id), [shelf], [id, page]);
  if (!opened) return undefined;
  if (opened instanceof LinkError) {
    return (
      <DeskFrame title="Teacher’s desk" subtitle="" back="#/teacher" step="missing">
        <p class="panel">{opened.message}</p>
      </DeskFrame>
    );
  }
  if (page === 'present') return <PresentLesson lesson={opened.lesson} back={`#/teacher/${id}`} />;
  const { title } = opened.lesson;
  const [current, , Page] = PAGES.find(([name]) => name === page) ?? PAGES[0];
  const addressOf = (name: string): string => `#/teacher/${id}/${name}`;
  const tabs = {
    ...Object.fromEntries(PAGES.map(([name, label]) => [addressOf(name), label])),
    [addressOf('present')]: 'Present',
  };
  return (
    <DeskFrame
      title={title || 'Assignment'}
      subtitle={summaryOf(opened)}
      back="#/teacher"
      step={current}
      isPaper={Page === StudySheet || Page === QuizPaper}
      tabs={<Tabs label="This assignment" tabs={tabs} current={addressOf(current)} />}
    >
      <Page opened={opened} />
    </DeskFrame>
  );
}
