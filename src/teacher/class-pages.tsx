import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../core/text';
import { BackupNote } from './backup-note';
import { BookPage } from './gradebook/book-page';
import { ProgressPage } from './gradebook/progress-page';
import { StudentPage } from './gradebook/student-page';
import { Questions } from './inbox/questions';
import { DeskFrame } from './kit/desk-frame';
import { CLASSES_ADDRESS, ClassesPage } from './roster/classes-page';
import { StudentsPage } from './roster/students-page';
import { useBook } from './store/use-book';
import './gradebook/results/results.css';
import './gradebook/book.css';
import './roster/classes.css';

/** With no `classId`, the list of classes. `page` is the name of one of a class's pages, or a student's id. */
export function ClassPages({ classId, page }: { classId: string; page: string }): VNode | undefined {
  const book = useBook({ classId });
  const group = book?.classOf(classId);
  const own = useMemo(() => group && book?.ofClass(group), [book]);
  if (!book) return undefined;
  if (!own) {
    return (
      <DeskFrame subtitle="A whole term’s work, by name, on this device only." current={CLASSES_ADDRESS}>
        {classId && <p class="desk-note">That class is not on this device.</p>}
        <ClassesPage classes={book.classes} />
        {book.classes.length > 0 && <Questions book={book} />}
        {book.classes.length > 0 && <BackupNote />}
      </DeskFrame>
    );
  }
  const home = `${CLASSES_ADDRESS}/${classId}`;
  const row = [...own.rows, ...own.former].find(({ student }) => student === book.studentOf(page));
  const shown =
    (row && <StudentPage own={own} row={row} />) ||
    (page === 'progress' && <ProgressPage own={own} />) ||
    (page === 'pupils' && <StudentsPage group={own.group} people={book} />);
  const tabs = { [home]: 'Book', [`${home}/progress`]: 'Progress', [`${home}/pupils`]: 'Students' };
  return (
    <DeskFrame
      title={own.group.name}
      subtitle={`${counted(own.rows.length, 'student')} · ${counted(own.columns.length, 'assignment')}`}
      back={row ? home : CLASSES_ADDRESS}
      isPaper={row !== undefined}
      tabs={tabs}
      current={shown ? `${home}/${page}` : home}
    >
      {shown || <BookPage book={book} own={own} />}
      {!shown && <BackupNote />}
    </DeskFrame>
  );
}
