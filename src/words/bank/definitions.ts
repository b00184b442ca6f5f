import { fold } from '../../core/text';
import { bank } from './bank';
import definitionsText from 'virtual:definitions';

// The build lists the definitions in the order of the words.
const lines = definitionsText.split('\n');
const definitions = new Map([...bank.words.keys()].map((word, index) => [word, lines[index]]));

export function definitionOf(word: string): string | undefined {
  return definitions.get(fold(word));
}
