import type { AffixKind } from '../types';
import { isSentence, kindByLabel } from './labels';

const NUMBERED =
  /\b(week|wk|unit|lesson|list|set|quarter|term|chapter|module|section|part|group|level|day|month)\.? ?#?(\d+[a-z]?|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten|of \S+ \d+)\b/i;
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(r?uary|ch|il|e|y|ust|ember|ober|\b)\b/i;
const GROUP = /^(\S+ ){0,3}(prefixes|suffixes|affixes|roots|stems)( \S+){0,3}$/i;

export const isNumbered = (text: string): boolean => NUMBERED.exec(text)?.index === 0;

export const isDated = (text: string): boolean => isNumbered(text) || MONTH.test(text);

/** Headings of one rank replace each other: all the weeks, or all those of one size. */
function rankOf(text: string, level?: number): string | undefined {
  if (text.length > 80 || isSentence(text)) return undefined;
  const named = NUMBERED.exec(text)?.[1]?.toLowerCase() ?? (MONTH.test(text) ? 'month' : undefined);
  return named ?? (level ? `h${level}` : GROUP.test(text) ? 'group' : undefined);
}

/** The headings that the reader is under, outermost first. */
export class Outline {
  private path: { rank: string; text: string }[] = [];
  section: string[] = [];
  /** What the latest heading says that its parts are. */
  kind: AffixKind | undefined;

  /** Whether the text is a heading, and so was taken. */
  enter(heading: string, level?: number): boolean {
    const text = heading.replace(/[\s:]+$/, '').replace(/\s+/g, ' ');
    const rank = rankOf(text, level);
    if (!rank) return false;
    // A title is printed again on each page.
    if (this.section.includes(text)) return true;
    this.kind = kindByLabel(text);
    const place = this.path.findIndex((step) => step.rank === rank);
    if (place >= 0) this.path.length = place;
    // A week's prefixes and its roots are one assignment.
    if (rank !== 'group' || !this.path.some((step) => isNumbered(step.text))) this.path.push({ rank, text });
    this.section = this.path.map((step) => step.text);
    return true;
  }
}
