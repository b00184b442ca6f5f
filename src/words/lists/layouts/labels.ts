import { remembered } from '../../../core/remembered';
import type { AffixKind, Role } from '../types';

const OVER_WORDS =
  /\b(examples?|samples?|ejemplos?|derivatives?|derived|family)\b|^(e\.g|eg|ex)\.?( ?\d)?$|^(english|related|key|vocab\w*|list|spelling|my|our) ?words?\b|^words (with|that|using|from)\b/;
const OVER_MEANINGS =
  /\b(mean(s|ings?)?|definitions?|def|gloss|translation|significados?)\b|^(back|answer|english|sense)$/;
const OVER_ORIGINS =
  /\b(origins?|language|etymology)\b|^(lang|source|from|greek ?(or|\/) ?latin|latin ?(or|\/) ?greek)$/;
const OVER_ROOTS =
  /\b(roots?|stems?|prefix(es)?|suffix(es)?|affix(es)?|morphemes?|bases?|word parts?|ra[ií]z|(combining|other) forms?|spellings|variants?)\b|^(terms?|front|question|forms?|parts?|elements?)$/;
/** The first that fits decides, so "Root meaning" stands over meanings. */
const ROLES: [Role | 'origin', RegExp][] = [
  ['section', /^(week|unit|lesson|list|set|quarter|section|chapter|module)( ?(#|no\.?|number))?$/],
  ['root', /^(root|stem|prefix|suffix|affix)(e?s)? ?(and|with|[&/+(]) ?mean/],
  ['other', /^examples?('s)? (mean|def)|of (the )?example/],
  ['words', /^words? (and|with|&) (def|mean)/],
  ['words', OVER_WORDS],
  ['meaning', OVER_MEANINGS],
  ['origin', OVER_ORIGINS],
  ['root', OVER_ROOTS],
  ['words', /^(words?|word\(s\)|vocab(ulary)?)( ?#?\d+)?$/],
];

const ORIGIN =
  /^[([]?(from )?(the )?((greek|latin|gr|gk|grk|l|g|old english|anglo-saxon|french)\b\.?( ?(and|or|&|\/|,) ?)?){1,2}( (root|prefix|suffix))?[)\]]?$/i;
const OLD_WORD = /^[([]?(from )?(the )?(greek|latin|gr\.|l\.)[:,]? (?!for\b|["“])\S+$/i;
const WORD_CLASS = /(fix|\broot)[)\]]?$|^[([]?(noun|adj|adv|adjective|adverb|[nv]\.)\.?[)\]]?$/i;

/** What a column heading, a label or a key of JSON says that its text is. */
export const roleOf = remembered((label): Role | 'origin' => {
  if (label.length > 50) return 'other';
  const spaced = label.replace(/(?<lower>[a-z])(?=[A-Z\d])|[_\s:*?]+/g, '$<lower> ');
  const name = spaced.toLowerCase().trim();
  if (/sentence|picture|base word|\b(id|type|count|speech)\b/.test(name)) return 'other';
  return ROLES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';
});

/** "Prefixes" says what kind its parts are; "Prefixes and roots" does not. */
export function kindByLabel(label: string): AffixKind | undefined {
  const named = new Set(label.toLowerCase().match(/prefix|suffix|root|stem/g));
  return (['prefix', 'suffix'] as const).find((kind) => named.size === 1 && named.has(kind));
}

/** What brackets may say about a root that is no spelling, meaning or example: "(Latin)", "(prefix)", "(adj.)". */
export const isRemark = (text: string): boolean => ORIGIN.test(text.trim()) || WORD_CLASS.test(text);

/** An origin, perhaps with the old word: "Latin audire". */
export const isEtymology = (text: string): boolean => ORIGIN.test(text.trim()) || OLD_WORD.test(text.trim());

/** One that stands between two pieces of text parts them. */
export const withoutOrigins = (text: string, isAside = isEtymology): string =>
  text.replace(/ ?([([][^()[\]]*[)\]])( (?=\p{L}))?/gu, (all, aside, gap) =>
    isAside(aside) || isEtymology(aside) ? (gap ? ' – ' : '') : all,
  );

const PAGE_WORDS = new Set(
  `root roots stem stems prefix prefixes suffix suffixes affixes greek latin word words vocabulary vocab spelling
  list lists week unit lesson chapter page period grade class room teacher student students name date due score
  total title topic subject to from cc mr mrs ms dear hello hi thanks sincerely warmly regards love ps note notes nb tip hint
  reminder remember important directions instructions homework quiz review bonus challenge goal
  objective standard source sources means meaning meanings definition definitions example examples origin language
  sentence home contact answer answers key practice activity set group level http https www email when where what who why
  that time place monday tuesday wednesday thursday friday saturday sunday january february march april may june july
  august september october november december none tbd exported created updated generated author`.split(/\s+/),
);

/** A word that heads or labels part of a handout, and so is no root. */
export const isPageWord = (text: string): boolean => PAGE_WORDS.has(text);

export const tokensOf = (text: string): string[] => text.slice(0, 300).match(/[\p{L}'’]+/gu) ?? [];
export const isSentence = (text: string): boolean =>
  text.endsWith('!') || (/[.?]$/.test(text) && text.split(' ', 5).length > 4);
