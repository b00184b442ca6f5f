import type { VNode } from 'preact';
import { useLoaded } from '../../ui/use-loaded';
import type { Opened } from '../../assignments/open-assignment';
import { markRoot } from '../../words/bank/mark-root';
import { Paper, PrintBar } from './paper';

const DEFINED_WORDS = 3;
const OTHER_WORDS = 9;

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
  const definitions = useLoaded(() => import('../../words/bank/explanations').catch(() => undefined), []);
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
