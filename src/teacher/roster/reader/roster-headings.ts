// What the headings of a roster say that its columns hold.
import { plain } from '../../store/book/names';

export type Role =
  | 'first'
  | 'last'
  | 'name'
  | 'email'
  | 'group'
  | 'time'
  | 'role'
  | 'status'
  | 'isActive'
  | 'id'
  | 'sisId'
  | 'login';
export type Columns = Partial<Record<Role, number>>;

const SOMEONE_ELSES =
  /\b(parent|guardian|mother|father|teacher|contact|partner|school name|assignment|middle|nick|group e ?mail)/;
const HEADINGS: [Role, RegExp][] = [
  ['email', /\be ?mail\b|^correo/],
  ['login', /^(user ?name|(sis )?login( id)?)$/],
  ['id', /^id$/],
  ['sisId', /^(sis (user )?|sourced|(student|local|perm|unique user) ?)(id|number|no)( number)?$/],
  [
    'group',
    /^(what |which )?(is )?(your )?(class|section|period|homeroom|group)( name| period)?( are you in)?$/,
  ],
  ['time', /^(timestamp|(start|completion) time)$/],
  ['role', /^((user|member|course|class) )?role$|^(user|account|enrollment) ?type$/],
  ['status', /^((student|enrol+ment|enroll|account|user) ?)?status$|^enrol+ment( state)?$/],
  ['isActive', /^(is ?)?(active|enrolled|enabled( ?user)?)$/],
  ['name', /\b(first (name )?(and )?(last|surname)|last ?(name )?first)( name)?\b/],
  ['first', /\b(first|given|fore) ?names?$|^(stu(dent)? )?(first|f ?name|nombres?)$/],
  ['last', /\b(last|family|sur) ?names?$|^(stu(dent)? )?(last|l ?name|apellidos?)$/],
  [
    'name',
    /^((student|pupil|learner|scholar|child|member|player|participant|attendee)s? ?)?(s )?((full|display|sortable|legal) ?)?(names? ?\d?)?$|\byour (full )?name\b|^name of\b/,
  ],
];

const HOLDS: Partial<Record<Role, RegExp>> = { email: /@/, name: /[\p{L}=]/u };

export function roleOf(cell: string): Role | undefined {
  // "Name (first and last)" and "First Name [Required]".
  const heading = plain(
    cell.replace('#', ' number').replace(/(.)[([](?!.*first.*last|(first|last)[)\]]).*/i, '$1'),
  );
  if (!heading || cell.includes('@') || SOMEONE_ELSES.test(heading)) return undefined;
  return HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
}

export function isHeadings(cells: string[]): boolean {
  const roles = cells.map(roleOf);
  return (
    roles.some((role) => role === 'name' || role === 'first' || role === 'email' || role === 'login') &&
    !cells.some((cell) => cell.includes('@'))
  );
}

/** Of two columns with one heading the fuller counts, as an anonymous form leaves its own "Name" empty. */
export function headedColumns(headings: string[], rows: string[][]): Columns {
  const columns: Columns = {};
  const filled = (column: number, role: Role): number =>
    rows.filter((cells) => (HOLDS[role] ?? /./).test(cells[column] ?? '')).length;
  headings.forEach((cell, column) => {
    const role = roleOf(cell);
    if (role && filled(column, role) > filled(columns[role] ?? -1, role)) columns[role] = column;
  });
  return columns;
}
