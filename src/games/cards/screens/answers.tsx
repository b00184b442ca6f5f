import type { VNode } from 'preact';
import type { Prompt } from '../rules/types';
import './answers.css';

/** Meanings with their parts, to read before or after a game. */
export function Answers({ title, prompts }: { title: string; prompts: Prompt[] }): VNode {
  return (
    <div class="cards-answers" role="group" aria-label={title}>
      <b>{title}</b>
      {/* A long list scrolls, by keyboard too. */}
      <ul tabIndex={0}>
        {prompts.map(({ word, picture, label }) => (
          <li key={word}>
            <i aria-hidden="true">{picture}</i>
            <span>
              {word} <b translate={false}>{label}</b>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
