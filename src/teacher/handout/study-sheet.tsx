import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Cognate } from '../../ui/cognate';
import { lateExplanations } from '../../ui/late-words';
import { useLate } from '../../ui/lazy';
import { MarkedWord } from '../../ui/marked-word';
import { Switch } from '../../ui/switch';
import { WordSum } from '../../ui/word-sum';
import type { Opened } from '../../assignments/open-assignment';
import { labelsOf } from '../../words/bank/labels';
import { pieceOf } from '../../words/bank/mark-part';
import type { Part } from '../../words/bank/types';
import { Paper, PrintBar } from './paper';
import './study-sheet.css';

const LEAST_SHOWN = 12;

/** Its clearest words in full, and then more of them. All of her own are shown. */
function Words({ part }: { part: Part }): VNode {
  const explanations = useLate(lateExplanations);
  const clearest = explanations?.clearestOf(part) ?? [];
  const own = part.words.slice(0, part.ownCount ?? 0);
  const shown = [...new Set([...own, ...clearest, ...part.words])].slice(
    0,
    Math.max(LEAST_SHOWN, own.length),
  );
  const explained = shown.filter((word) => explanations?.sumOf(word)).slice(0, clearest.length);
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

function Facts({ part, hasCognate }: { part: Part; hasCognate: boolean }): VNode {
  const explanations = useLate(lateExplanations);
  const cognate = hasCognate && explanations?.cognateOf(part);
  return (
    <>
      <small>
        <span aria-hidden="true">{part.picture}</span>{' '}
        {[part.origin, explanations?.makesOf(part)].filter(Boolean).join(' · ')}
      </small>{' '}
      {cognate && (
        <small>
          <Cognate {...cognate} />
        </small>
      )}
    </>
  );
}

export function StudySheet({ opened: { lesson, parts } }: { opened: Opened }): VNode {
  const [hasCognates, setCognates] = useState(false);
  return (
    <>
      <PrintBar>
        <Switch label="Spanish cognates" on={hasCognates} onChange={setCognates} />
      </PrintBar>
      <Paper heading={`Study sheet: ${lesson.title}`} hasName>
        <table class="desk-study">
          <thead>
            <tr>
              <th>Part and meaning</th>
              <th>Words</th>
            </tr>
          </thead>
          <tbody>
            {parts.map((part) => (
              <tr key={part.id}>
                <th scope="row">
                  <b translate={false}>
                    {labelsOf(part)
                      .split(' ')
                      .flatMap((label, at) => [at > 0 && ' ', <span key={at}>{label}</span>])}
                  </b>{' '}
                  <span>{part.meaning}</span> <Facts part={part} hasCognate={hasCognates} />
                </th>
                <Words part={part} />
              </tr>
            ))}
          </tbody>
        </table>
      </Paper>
    </>
  );
}
