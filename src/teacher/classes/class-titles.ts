// Several classes in one list, each under a title such as "Period 2".
import { tidyName, wordsOf } from './names';

const KIND = '(period|class|section|block|hour|homeroom|room|group|grade|year)';
const CLASS_TITLE = new RegExp(`^(${KIND} \\w?\\d+\\w?\\b|\\d+(st|nd|rd|th) ${KIND}\\b|\\d\\d?[a-z]$)`);

export function isClassTitle(text: string): boolean {
  return CLASS_TITLE.test(wordsOf(text).join(' '));
}

/** The class that a row names, if that is all it holds. Otherwise "". */
export function titleIn(cells: string[]): string {
  const [only = '', other] = new Set(cells.filter(Boolean));
  return other === undefined && isClassTitle(only) ? tidyName(only.replace(/:$/, '')) : '';
}

/** Classes that stand side by side are put one under another. */
export function stacked(rows: string[][]): string[][] {
  const top = rows.findIndex((cells) => new Set(cells.filter(Boolean)).size > 1);
  const titles = rows[top] ?? [];
  if (top < 0 || !titles.filter(Boolean).every(isClassTitle)) return rows;
  // A merged cell repeats its title over each of its columns.
  const starts = titles.flatMap((title, column) => (title && title !== titles[column - 1] ? column : []));
  const classes = starts.flatMap((start, place) =>
    rows.slice(top).map((cells) => cells.slice(start, starts[place + 1])),
  );
  return [...rows.slice(0, top), ...classes.filter((cells) => cells.some(Boolean))];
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
