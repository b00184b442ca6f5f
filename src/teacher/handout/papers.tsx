import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLoaded } from '../../ui/use-loaded';
import type { Opened } from '../../words/assignments/open-assignment';
import { type Question, quizOf } from '../../words/assignments/quiz';
import { bank } from '../../words/bank';
import { markRoot } from '../../words/mark-root';
import './papers.css';

const DEFINED_WORDS = 3;
const OTHER_WORDS = 9;
const LETTERS = 'ABCD';

function PrintBar({ children }: { children: string }): VNode {
  return (
    <div class="row desk-print">
      <button class="button primary" onClick={() => print()}>
        Print
      </button>
      <p class="quiet">{children}</p>
    </div>
  );
}

function Paper({
  heading,
  hasName,
  children,
}: {
  heading: string;
  hasName?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="desk-paper">
      <div class="desk-paper-head">
        <h2>{heading}</h2>
        {hasName && <p>Name</p>}
      </div>
      {children}
    </section>
  );
}

function Marked({ word, forms }: { word: string; forms: string[] }): VNode {
  const [before, root, after] = markRoot(word, forms);
  return (
    <>
      {before}
      <b>
        <u>{root}</u>
      </b>
      {after}
    </>
  );
}

export function StudySheet({ opened: { lesson, assignment, roots } }: { opened: Opened }): VNode {
  // The sheet is of use without them, so it neither waits for nor needs the definitions.
  const definitions = useLoaded(() => import('../../words/definitions').catch(() => undefined), []);
  return (
    <>
      <PrintBar>Each root with its meaning and words, yours first.</PrintBar>
      <Paper heading={`Study sheet: ${lesson.title}`} hasName>
        <table>
          <thead>
            <tr>
              <th>Root</th>
              <th>Meaning</th>
              <th>Words</th>
            </tr>
          </thead>
          <tbody>
            {roots.map(({ id, forms, origin, meaning, words }, place) => {
              const shown = words.slice(
                0,
                Math.max(DEFINED_WORDS + OTHER_WORDS, assignment.roots[place]?.words.length ?? 0),
              );
              const defined = shown.filter((word) => definitions?.definitionOf(word)).slice(0, DEFINED_WORDS);
              return (
                <tr key={id}>
                  <th scope="row">
                    {forms.join(', ')}
                    <small>{origin}</small>
                  </th>
                  <td>{meaning}</td>
                  <td>
                    {defined.map((word) => (
                      <p key={word}>
                        <Marked word={word} forms={forms} />: <i>{definitions?.definitionOf(word)}</i>
                      </p>
                    ))}
                    {shown
                      .filter((word) => !defined.includes(word))
                      .map((word, index) => (
                        <span key={word}>
                          {index > 0 && ', '}
                          <Marked word={word} forms={forms} />
                        </span>
                      ))}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Paper>
    </>
  );
}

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
