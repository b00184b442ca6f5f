// As much English grammar as a literal reading needs.

export type WordClass = 'verb' | 'adjective' | 'noun';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

// Among the meanings of parts. Any other is taken for a noun.
const VERBS =
  setOf(`arrange ask believe bend bind break breathe build call carry change choose come connect conquer
  copy count cry cut deny dip do drag draw drive eat fall fasten feed feel fill flow fly fold follow gather get give
  go grow guard guide hang hate heal hear hold join keep know lead live look loosen make measure melt move perform
  plunge pour pull push put read roll run say see seek seize sell send shout shut sit sleep speak squeeze stand
  stretch take talk teach tell throw touch trust turn twist walk wander watch weigh win work write yield`);
const ADJECTIVES =
  setOf(`able alike alone ancient bad beautiful best born clear different empty enough even false
  far first flat free good great hard heavy high holy large lasting long new pleasing right same short single small
  steady straight strong thankful thick true wise`);
const COUNTED =
  setOf(`accident angel angle animal bird cat child city cloud companion contest corner custom day dream element
  emotion eye father flower foot god hand hazard head hero human legend letter magnet mark moment mother mountain name
  nation number person piece planet plant poet ray rock season ship side spot star step storm story thank tooth wheel
  wire word year`);
const ONE_OF_A_KIND = setOf('body coast earth east heart mind moon north sea sky south sun universe west');

const PARTICIPLES: Record<string, string> = {
  beat: 'beaten',
  bend: 'bent',
  break: 'broken',
  drink: 'drunk',
  hear: 'heard',
  keep: 'kept',
  read: 'read',
  see: 'seen',
};
const PLURALS: Record<string, string> = { child: 'children', foot: 'feet', person: 'people', tooth: 'teeth' };

export function classOf(meaning: string): WordClass {
  return VERBS.has(meaning.split(' ')[0] ?? '') ? 'verb' : ADJECTIVES.has(meaning) ? 'adjective' : 'noun';
}

// Each of these changes the first word of a phrase: "carries across".

export function withS(phrase: string): string {
  return phrase.replace(
    /\w+/,
    (word) => PLURALS[word] ?? `${word.replace(/([^aeiou])y$/, '$1ie').replace(/(s|sh|ch|x|o)$/, '$1e')}s`,
  );
}

const doubled = (verb: string): string => verb.replace(/^([^aeiou]+[aeiou])([^aeiouwxy])$/, '$1$2$2');

export function withIng(phrase: string): string {
  return phrase.replace(/\w+/, (verb) => `${doubled(verb).replace(/([^e])e$/, '$1')}ing`);
}

export function withEd(phrase: string): string {
  return phrase.replace(
    /\w+/,
    (verb) =>
      PARTICIPLES[verb] ??
      `${doubled(verb)
        .replace(/([^aeiou])y$/, '$1i')
        .replace(/e$/, '')}ed`,
  );
}

/** As the subject of a study: "stars", "the earth", "life". */
export function inGeneral(noun: string): string {
  return COUNTED.has(noun) ? withS(noun) : ONE_OF_A_KIND.has(noun) ? `the ${noun}` : noun;
}

export function withArticle(phrase: string): string {
  return `${/^[aeio]/.test(phrase) ? 'an' : 'a'} ${phrase}`;
}
