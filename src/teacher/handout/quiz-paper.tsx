import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Opened } from '../../assignments/open-assignment';
import { Sentence } from '../../course/check/question-card';
import { useDownload } from '../../course/check/use-download';
import { Choice } from '../../ui/choice';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import { checkOf, describeRepeats } from '../../words/questions/check';
import { keyOf } from '../../words/questions/options';
import { othersMeaning } from '../../words/questions/typed';
import type { Question, Version } from '../../words/questions/types';
import { Paper, PrintBar } from './paper';

const LETTERS = 'ABCD';
const PRINTS: [Version[], string][] = [
  [[0], 'Version A'],
  [[1], 'Version B'],
  [[0, 1], 'Both'],
];
/** Past this, options go two to a line. */
const SHORT_OPTION_LETTERS = 18;

function Choices({ question }: { question: Question }): VNode {
  const { prompt, sentence, options } = question;
  const isLong = options.some(({ length }) => length > SHORT_OPTION_LETTERS);
  return (
    <li>
      <p>{sentence ? <Sentence question={question} /> : prompt}</p>
      <p class={`desk-options ${isLong ? 'long' : ''}`}>
        {options.map((option, index) => (
          <span key={option}>
            <b>{LETTERS[index]}</b> {option}
          </span>
        ))}
      </p>
    </li>
  );
}

function Questions({ questions, parts }: { questions: Question[]; parts: Part[] }): VNode {
  const typed = questions.filter(({ kind }) => kind === 'typed');
  const hasSentences = questions.some(({ sentence }) => sentence);
  return (
    <>
      {typed.length > 0 && (
        <>
          <h3>Write the word part that has each meaning.</h3>
          <ol class="desk-blanks" translate={false}>
            {typed.map(({ part, subject }) => (
              <li key={part}>
                <p>
                  {subject} <i>({parts.find(({ id }) => id === part)?.kind})</i>
                </p>
              </li>
            ))}
          </ol>
        </>
      )}
      <h3>
        {hasSentences
          ? 'What does the bold word mean? Circle the letter of each right answer.'
          : 'Circle the letter of the right answer.'}
      </h3>
      <ol class="desk-questions" start={typed.length + 1} translate={false}>
        {questions.slice(typed.length).map((question, place) => (
          <Choices key={place} question={question} />
        ))}
      </ol>
    </>
  );
}

/** Paper gives no second go, so another part of the list with that meaning is right too. */
function alsoRight({ kind, part: id }: Question, parts: Part[]): string {
  const part = kind === 'typed' && parts.find((each) => each.id === id);
  const others = part ? othersMeaning(part, parts).map((other) => labelOf(other)) : [];
  return others.length > 0 ? ` (or ${others.join(', ')})` : '';
}

export function QuizPaper({ opened: { lesson } }: { opened: Opened }): VNode {
  const { id, title, studied, parts, questions: grading } = lesson;
  const [chosen, setChosen] = useState(PRINTS[0]?.[0] ?? []);
  const dealt = useDownload(async () => {
    // A seed of its own, so that the letters of its key are not those of the Check.
    const quiz = { ...grading, seed: `${id}/quiz` };
    const versions = await Promise.all(
      ([0, 1] as const).map((version) => checkOf(studied, { ...quiz, version })),
    );
    return { versions, repeats: await describeRepeats(studied, quiz) };
  }, [id]);
  if (!dealt) return <p class="loading">Loading…</p>;

  const quizzes = chosen.map((version) => ({
    name: LETTERS[version],
    questions: dealt.versions[version] ?? [],
  }));
  const notes = [
    studied.length < parts.length && `It covers ${studied.length} of the parts.`,
    grading.hasSentences
      ? 'A has the sentences of the Check, and B those of its after.'
      : 'A and B ask different questions on the same parts.',
    dealt.repeats,
    'Each key prints on a page of its own: keep it with its quiz.',
  ];
  return (
    <>
      <PrintBar>
        <Choice label="Quiz to print" options={PRINTS} value={chosen} onChange={setChosen} />
        <p class="quiet">{notes.filter(Boolean).join(' ')}</p>
      </PrintBar>
      {quizzes.map(({ name, questions }) => (
        <Paper key={name} heading={`Quiz ${name}: ${title}`} hasName>
          <Questions questions={questions} parts={studied} />
        </Paper>
      ))}
      {quizzes.map(({ name, questions }) => (
        <Paper key={`key ${name}`} heading={`Answer key ${name}: ${title}`}>
          <ol class="desk-key" translate={false}>
            {questions.map((question, index) => (
              <li key={index}>
                {question.kind !== 'typed' && <b>{LETTERS[question.answer]} </b>}
                {keyOf(question) + alsoRight(question, studied)}
              </li>
            ))}
          </ol>
          {grading.hasSentences && (
            <p class="desk-key-note">
              In a blank, any one spelling is right, with or without its hyphen. On screen, one slipped letter
              in five or more is forgiven.
            </p>
          )}
        </Paper>
      ))}
    </>
  );
}
