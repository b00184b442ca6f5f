// From a sheet or any text to codes, each with the name, email, id, class and time beside it.
import { findTurnIns, type Found } from '../../assignments/find-turn-ins';
import type { Sheet, TableRow } from '../../files/blocks';
import { ListRefusal } from '../../files/refusal';
import { isClassTitle } from '../roster/class-titles';
import { isHeadings, type Role, roleOf } from '../roster/reader/roster-headings';
import { EMAIL, emailsIn } from '../store/book/names';
import type { Arrival } from '../store/submissions';
import { timesOf, TIMESTAMPS } from './timestamps';

const MAX_CODES = 10_000;
const MAX_FIELD_LETTERS = 200;
const TOO_MUCH = 'That is too much at once: the limit is 10,000 codes. Paste only the newer rows.';

type Fields = Omit<Arrival, 'code' | 'time'> & { stamp: string };

/** Throws a `ListRefusal` past the limit, as soon as it has read that far. */
export function codesIn(text: string): Found[] {
  const codes = findTurnIns(text, MAX_CODES + 1);
  if (codes.length > MAX_CODES) throw new ListRefusal(TOO_MUCH);
  return codes;
}

function tidy(cells: string[]): string[] {
  const texts = cells.map((cell) =>
    cell.replace(/^[\s,;:"<>()–-]+|[\s,;:"<>()–-]+$/g, '').slice(0, MAX_FIELD_LETTERS),
  );
  return [...new Set(texts)].filter((cell) => /[\p{L}\d]/u.test(cell) && cell.toLowerCase() !== 'anonymous');
}

/** With no headings, each cell is known by its look. Microsoft's rows start with their number, and give the start before the completion. */
function fieldsByLook(context: string): Fields {
  const stamps = (context.match(TIMESTAMPS) ?? []).filter((stamp) => !/^\d\d?:/.test(stamp));
  const rest = context.replace(EMAIL, '\t').replace(TIMESTAMPS, '\t');
  const cells = tidy((stamps.length > 1 ? rest.replace(/^\d+/, '') : rest).split('\t'));
  const id = cells.find((cell) => /^\d{4,}$/.test(cell));
  const className = cells.find((cell) => cell !== id && (/^\d+$/.test(cell) || isClassTitle(cell)));
  const name = cells.filter((cell) => cell !== id && cell !== className).join('\t');
  return { name, email: emailsIn(context)[0], id, className, stamp: stamps[1] ?? stamps[0] ?? '' };
}

function fieldsByHeading(headings: string[], cells: string[], context: string): Fields {
  const under = (...roles: Role[]): string[] =>
    tidy(
      cells.filter(
        (cell, column) =>
          roles.some((role) => role === roleOf(headings[column] ?? '')) && !/RAIN\d/i.test(cell),
      ),
    );
  const [looks, stamps] = [fieldsByLook(context), under('time')];
  const hasNames = headings.some((heading) => ['name', 'first', 'last'].includes(roleOf(heading) ?? ''));
  // In a form's sheet, "ID" only numbers the rows.
  const [id] = [...under('sisId'), ...under('login'), ...(stamps.length > 0 ? [] : under('id'))].filter(
    (one) => !one.includes('@'),
  );
  return {
    name: hasNames ? under('name', 'first', 'last').join('\t') : looks.name,
    email: emailsIn(under('email', 'login').join(' '))[0] ?? (hasNames ? undefined : looks.email),
    id,
    className: under('group')[0] ?? looks.className,
    stamp: stamps.at(-1) ?? looks.stamp,
  };
}

function arrivalsOf(found: Pick<Found, 'code' | 'line'>[], fields: Fields[], now: number): Arrival[] {
  const times = timesOf(
    fields.map(({ stamp }) => stamp),
    now,
  );
  return found.map(({ code, line }, place) => {
    const { stamp: _stamp, ...own } = fields[place] ?? {};
    return { ...own, code, line, time: times[place] };
  });
}

export function arrivalsOfLines(found: Pick<Found, 'code' | 'line' | 'context'>[], now: number): Arrival[] {
  return arrivalsOf(
    found,
    found.map(({ context }) => fieldsByLook(context)),
    now,
  );
}

/** A form may ask for no name. */
const isFormHeading = (cell: string): boolean => ['time', 'sisId'].includes(roleOf(cell) ?? '');

export function arrivalsOfSheets(sheets: Sheet[], now: number): Arrival[] {
  const rows: (TableRow & { headings?: string[] })[] = [];
  for (const { blocks } of sheets) {
    let headings: string[] | undefined;
    for (const block of blocks)
      for (const row of block.kind === 'table' ? block.rows : [{ line: block.line, cells: [block.text] }]) {
        const cells = row.cells.map((cell) => cell.replace(/\s+/g, ' '));
        const isTop = !headings && cells.length > 1 && !/RAIN\d/i.test(cells.join());
        if (isTop && (isHeadings(cells) || cells.some(isFormHeading))) headings = cells;
        else rows.push({ line: row.line, cells, headings });
      }
  }
  const found = codesIn(rows.map(({ cells }) => cells.join('\t')).join('\n'));
  const fields = found.map(({ line, context }) => {
    const { headings, cells = [] } = rows[line - 1] ?? {};
    return headings && cells.length > 1 ? fieldsByHeading(headings, cells, context) : fieldsByLook(context);
  });
  return arrivalsOf(
    found.map(({ code, line }) => ({ code, line: rows[line - 1]?.line ?? line })),
    fields,
    now,
  );
}
