import type { VNode } from 'preact';
import { useExplanations } from '../../ui/explanations';
import { MarkedWord } from '../../ui/marked-word';
import { WordSum } from '../../ui/word-sum';
import type { Opened } from '../../assignments/open-assignment';
import { labelsOf } from '../../words/bank/labels';
import { pieceOf } from '../../words/bank/mark-root';
import type { Part } from '../../words/bank/types';
import { Paper, PrintBar } from './paper';
import './study-sheet.css';

const EXPLAINED_WORDS = 3;
const OTHER_WORDS = 9;

/** A few words in full, and then more of them. All of her own are shown. */
function Words({ part, ownCount }: { part: Part; ownCount: number }): VNode {
  const explanations = useExplanations();
  const shown = part.words.slice(0, Math.max(EXPLAINED_WORDS + OTHER_WORDS, ownCount));
  const explained = shown.filter((word) => explanations?.sumOf(word)).slice(0, EXPLAINED_WORDS);
  return (
    <td>
      {explained.map((word) => {
        const sum = explanations?.sumOf(word) ?? [];
        return (
          <p key={word} class="desk-explained">
            <span>
              <MarkedWord word={word} part={part} /> <i>{explanations?.definitionOf(word)}</i>
            </span>{' '}
            <WordSum sum={sum} focus={pieceOf(sum, part)?.part} />
          </p>
        );
      })}
      {shown
        .filter((word) => !explained.includes(word))
        .map((word, index) => (
          <span key={word}>
            {index > 0 && ', '}
            <MarkedWord word={word} part={part} />
          </span>
        ))}
    </td>
  );
}

export function StudySheet({ opened: { lesson, assignment, roots } }: { opened: Opened }): VNode {
  return (
    <>
      <PrintBar>Each part with its meaning, words and word sums, yours first.</PrintBar>
      <Paper heading={`Study sheet: ${lesson.title}`} hasName>
        <table class="desk-study">
          <thead>
            <tr>
              <th>Part</th>
              <th>Meaning</th>
              <th>Words</th>
            </tr>
          </thead>
          <tbody>
            {roots.map((part, place) => (
              <tr key={part.id}>
                <th scope="row">
                  <span translate={false}>{labelsOf(part)}</span>
                  <small>{part.origin}</small>
                </th>
                <td>
                  {part.meaning} <span aria-hidden="true">{part.picture}</span>
                </td>
                <Words part={part} ownCount={assignment.roots[place]?.words.length ?? 0} />
              </tr>
            ))}
          </tbody>
        </table>
      </Paper>
    </>
  );
}
