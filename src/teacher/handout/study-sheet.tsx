import type { VNode } from 'preact';
import { lateExplanations } from '../../ui/late-words';
import { useLate } from '../../ui/lazy';
import { MarkedWord } from '../../ui/marked-word';
import { WordSum } from '../../ui/word-sum';
import type { Opened } from '../../assignments/open-assignment';
import { labelsOf } from '../../words/bank/labels';
import { pieceOf } from '../../words/bank/mark-part';
import type { Part } from '../../words/bank/types';
import { Paper, PrintBar } from './paper';
import './study-sheet.css';

const EXPLAINED_WORDS = 3;
const OTHER_WORDS = 9;

/** A few words in full, and then more of them. All of her own are shown. */
function Words({ part, ownCount }: { part: Part; ownCount: number }): VNode {
  const explanations = useLate(lateExplanations);
  const shown = part.words.slice(0, Math.max(EXPLAINED_WORDS + OTHER_WORDS, ownCount));
  const explained = shown.filter((word) => explanations?.sumOf(word)).slice(0, EXPLAINED_WORDS);
  return (
    <td>
      <div class="desk-explained">
        {explained.map((word) => {
          const sum = explanations?.sumOf(word) ?? [];
          return (
            <p key={word}>
              <span>
                <MarkedWord word={word} part={part} /> <i>{explanations?.definitionOf(word)}</i>
              </span>{' '}
              <WordSum sum={sum} focus={pieceOf(sum, part)?.part} />
            </p>
          );
        })}
      </div>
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

export function StudySheet({ opened: { lesson, assignment, parts } }: { opened: Opened }): VNode {
  return (
    <>
      <PrintBar>Each part with its meaning, words and word sums, yours first.</PrintBar>
      <Paper heading={`Study sheet: ${lesson.title}`} hasName>
        <table class="desk-study">
          <thead>
            <tr>
              <th>Part and meaning</th>
              <th>Words</th>
            </tr>
          </thead>
          <tbody>
            {parts.map((part, place) => (
              <tr key={part.id}>
                <th scope="row">
                  <b translate={false}>
                    {labelsOf(part)
                      .split(' ')
                      .flatMap((label, at) => [at > 0 && ' ', <span key={at}>{label}</span>])}
                  </b>{' '}
                  <span>{part.meaning}</span>{' '}
                  <small>
                    <span aria-hidden="true">{part.picture}</span> {part.origin}
                  </small>
                </th>
                <Words part={part} ownCount={assignment.parts[place]?.words.length ?? 0} />
              </tr>
            ))}
          </tbody>
        </table>
      </Paper>
    </>
  );
}
