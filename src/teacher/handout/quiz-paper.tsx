import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Opened } from '../../assignments/open-assignment';
import { type Question, quizOf } from '../../words/questions/quiz';
import { bank } from '../../words/bank/bank';
import { Paper, PrintBar } from './paper';

const LETTERS = 'ABCD';

interface PartProps {
  questions: Question[];
  start: number;
  ask(question: Question): ComponentChildren;
}

function Part({ questions, start, ask }: PartProps): VNode {
  return (
    <ol start={start} class="desk-questions">
      {questions.map((question) => (
        <li key={question.root.id}>
          <p>{ask(question)}</p>
          <p class="desk-options">
            {question.options.map((option, index) => (
              <span key={option}>
                <b>{LETTERS[index]}</b> {option}
              </span>
            ))}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function QuizPaper({ opened: { lesson } }: { opened: Opened }): VNode {
  const { meanings, words } = useMemo(() => quizOf(bank, lesson), [lesson]);
  const scope = meanings.length < lesson.roots.length ? `It covers ${meanings.length} of the roots. ` : '';
  return (
    <>
      <PrintBar>{`${scope}The answer key prints on a page of its own.`}</PrintBar>
      <Paper heading={`Quiz: ${lesson.title}`} hasName>
        <h3>Circle the meaning of the root.</h3>
        <Part
          questions={meanings}
          start={1}
          ask={({ root }) => (
            <>
              <b>{root.forms.join(', ')}</b>, as in <i>{root.words[0]}</i>
            </>
          )}
        />
        <h3>Circle the word whose root has this meaning.</h3>
        <Part questions={words} start={meanings.length + 1} ask={({ root }) => <b>“{root.meaning}”</b>} />
      </Paper>
      <Paper heading={`Answer key: ${lesson.title}`}>
        <ol class="desk-key">
          {[...meanings, ...words].map(({ options, answer }, index) => (
            <li key={index}>
              <b>{LETTERS[answer]}</b> {options[answer]}
            </li>
          ))}
        </ol>
      </Paper>
    </>
  );
}
