// Several classes in one list, each under a title such as "Period 2".
import { tidyName, wordsOf } from '../store/book/names';

const KIND = '(period|class|section|block|hour|homeroom|room|group|grade|year)';
const SUBJECT = '((english|ela|reading|language arts|latin) (\\d+ )?)?';
export const NUMBER_WORD = '(one|two|three|four|five|six|seven|eight|nine|ten)';
const ORDINAL = '(\\d+(st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth)';
const CLASS_TITLE = new RegExp(
  `^${SUBJECT}(${[
    `${KIND} (\\w?\\d+\\w?|${NUMBER_WORD})\\b`,
    `${ORDINAL} ${KIND}\\b`,
    `((period|class|section|block|group) [a-h]|[a-h] (period|block)|(p|per|pd) ?\\d|\\d\\d?[a-z])$`,
  ].join('|')})`,
);

export function isClassTitle(text: string): boolean {
  return CLASS_TITLE.test(wordsOf(text).join(' '));
}

/** The class that a row names, if that is all it holds. Otherwise "". */
export function titleIn(cells: string[]): string {
  const [only = '', other] = new Set(cells.filter(Boolean));
  return other === undefined && isClassTitle(only) ? tidyName(only.replace(/:$/, '')) : '';
}

/** The title that each row comes under, or "". A list with one title throughout has none. */
export function titlesOver(rows: string[][]): string[] {
  let [title, isInTitle] = ['', false];
  const titles = rows.map((cells) => {
    const own = titleIn(cells);
    // A title may take two lines: "Grade 7", then "Period 1".
    if (own) title = isInTitle ? `${title} ${own}` : own;
    isInTitle = own !== '';
    return isInTitle ? '' : title;
  });
  return new Set(titles.filter(Boolean)).size > 1 ? titles : [];
}
