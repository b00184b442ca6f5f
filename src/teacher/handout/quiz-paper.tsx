import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Opened } from '../../assignments/open-assignment';
import { Choice } from '../../ui/choice';
import { checkOf, type Version } from '../../words/questions/check';
import type { Question } from '../../words/questions/types';
import { Paper, PrintBar } from './paper';

const LETTERS = 'ABCD';
const PRINTS: [Version[], string][] = [
  [[0], 'Version A'],
  [[1], 'Version B'],
  [[0, 1], 'Both'],
];
/** Past this, options go two to a line. */
const SHORT_OPTION_LETTERS = 15;

function Questions({ questions }: { questions: Question[] }): VNode {
  return (
    <ol class="desk-questions" translate={false}>
      {questions.map(({ prompt, options }, number) => (
        <li key={number}>
          <p>{prompt}</p>
          <p
            class={
              options.some(({ length }) => length > SHORT_OPTION_LETTERS)
                ? 'desk-options long'
                : 'desk-options'
            }
          >
            {options.map((option, index) => (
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
  const { id, title, studied, parts } = lesson;
  const [chosen, setChosen] = useState(PRINTS[0]?.[0] ?? []);
  // A seed of its own, so that it is not the check whose answers the class has just been shown.
  const quizzes = useMemo(
    () =>
      chosen.map((version) => ({
        name: LETTERS[version],
        questions: checkOf(studied, `${id}/quiz`, version),
      })),
    [lesson, chosen],
  );
  const scope = studied.length < parts.length ? `It covers ${studied.length} of the parts. ` : '';
  return (
    <>
      <div class="desk-print">
        <Choice label="Quiz to print" options={PRINTS} value={chosen} onChange={setChosen} />
      </div>
      <PrintBar>{`${scope}A and B ask different questions on the same parts. Each key prints on a page of its own: keep it with its quiz.`}</PrintBar>
      {quizzes.map(({ name, questions }) => (
        <Paper key={name} heading={`Quiz ${name}: ${title}`} hasName>
          <h3>Circle the letter of the right answer.</h3>
          <Questions questions={questions} />
        </Paper>
      ))}
      {quizzes.map(({ name, questions }) => (
        <Paper key={`key ${name}`} heading={`Answer key ${name}: ${title}`}>
          <ol class="desk-key" translate={false}>
            {questions.map(({ options, answer }, index) => (
              <li key={index}>
                <b>{LETTERS[answer]}</b> {options[answer]}
              </li>
            ))}
          </ol>
        </Paper>
      ))}
    </>
  );
}
