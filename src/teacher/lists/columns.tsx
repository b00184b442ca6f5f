import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ColumnChoices, Role, TableColumns } from '../../words/lists/types';
import type { Addition } from './addition';

const MOST_TABLES = 6;
const ROLE_NAMES: Record<Role, string> = {
  root: 'Part',
  meaning: 'Meaning',
  words: 'Example words',
  section: 'Week or unit',
  other: 'Leave out',
};

/** Naming a new column of parts or meanings takes that role from the old one, so that a swap is one step. */
function reassigned(roles: Role[], column: number, role: Role): Role[] {
  const isSole = (role === 'root' || role === 'meaning') && roles.indexOf(role) === roles.lastIndexOf(role);
  return roles.map((old, at) =>
    at === column ? role : isSole && old === role ? (roles[column] ?? old) : old,
  );
}

interface ColumnsProps {
  addition: Addition;
  /** Returns a reason if the new reading cannot be taken. */
  onReread(addition: Addition): string | undefined;
}

/** How the latest list's tables were read, for her to correct. It opens by itself only if there is doubt. */
export function Columns({ addition, onReread }: ColumnsProps): VNode {
  const [choices, setChoices] = useState<ColumnChoices>({});
  const [problem, setProblem] = useState('');
  const [isDoubted] = useState(addition.doubts.length > 0);
  const latest = useRef(onReread);
  latest.current = onReread;
  const rolesOf = ({ id, roles }: TableColumns): Role[] => choices[id] ?? roles;

  async function choose(table: TableColumns, column: number, role: Role): Promise<void> {
    const next = { ...choices, [table.id]: reassigned(rolesOf(table), column, role) };
    setChoices(next);
    const read = await addition.reread(next);
    setProblem(
      typeof read === 'string' ? `The parts below are unchanged. ${read}` : (latest.current(read) ?? ''),
    );
  }

  return (
    <details class="desk-columns" open={isDoubted}>
      <summary>Say which column is which</summary>
      {addition.tables.slice(0, MOST_TABLES).map((table) => (
        <div key={table.id} class="desk-table-columns">
          {rolesOf(table).map((role, column) => {
            const cells = table.sample.map((row) => row[column] ?? '');
            const name = table.headings[column] || `Column ${column + 1}`;
            return (
              cells.some(Boolean) && (
                <div key={column} class={role === 'other' ? 'quiet' : undefined}>
                  <label>
                    <b>{name}</b>
                    <select
                      value={role}
                      onChange={(event) => choose(table, column, event.currentTarget.value as Role)}
                    >
                      {Object.entries(ROLE_NAMES).map(([value, text]) => (
                        <option key={value} value={value}>
                          {text}
                        </option>
                      ))}
                    </select>
                  </label>
                  {cells.map((cell, row) => (
                    <p key={row} translate={false}>
                      {cell || '\u00a0'}
                    </p>
                  ))}
                </div>
              )
            );
          })}
        </div>
      ))}
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
    </details>
  );
}
