import type { VNode } from 'preact';
import { lateExplanations } from '../../../ui/late-words';
import { useLate } from '../../../ui/lazy';
import { MarkedWord } from '../../../ui/marked-word';
import { WordSum } from '../../../ui/word-sum';
import { ownPartOf } from '../../../words/bank/bank';
import { pieceOf } from '../../../words/bank/mark-part';
import type { Part } from '../../../words/bank/types';
import './glossary.css';

interface GlossaryProps {
  words: string[];
  /** The part to mark. Without it, each word shows its own. */
  part?: Part;
}

/** Words with their definitions and sums. */
export function Glossary({ words, part }: GlossaryProps): VNode {
  const explanations = useLate(lateExplanations);
  return (
    <dl class="rain-glossary">
      {words.map((word) => {
        const marked = part ?? ownPartOf(word);
        const sum = explanations?.sumOf(word);
        return (
          <div key={word}>
            <dt>
              <MarkedWord word={word} part={marked} /> {!part && !sum && marked && <i>“{marked.meaning}”</i>}
            </dt>
            <dd>{explanations?.definitionOf(word)}</dd>
            {sum && (
              <dd class="rain-glossary-sum">
                <WordSum sum={sum} focus={marked && pieceOf(sum, marked)?.part} />
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}
