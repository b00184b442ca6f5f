// When work was due and done. A day is written as "2027-01-15".
import type { Mark } from '../roster/marks';

/** The earliest reading of a timestamp. One from before the assignment was `made` gives way to another. */
export function sentOn({ days }: Pick<Mark, 'days'>, made: string): string | undefined {
  return days.find((day) => day >= made) ?? days[0];
}

/** When it was due, or else by when half of its codes had been sent: she may have made it weeks ahead. */
export function workDay(due: string, made: string, marks: Mark[]): string | undefined {
  if (due) return due;
  const sent = marks.flatMap((mark) => sentOn(mark, made) ?? []).sort();
  return sent[Math.floor((sent.length - 1) / 2)];
}

export function mondayOf(day: string): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}
