import type { RosterStudent } from './roster';

/** As text for her to edit, which reads back as the same students in the same sections. */
export function writeRoster(students: RosterStudent[]): string {
  const lines = students.some(({ group }) => group)
    ? ['Name\tEmail\tClass', ...students.map(({ name, email, group }) => [name, email, group].join('\t'))]
    : students.map(({ name, email }) => (email && email !== name ? `${name} <${email}>` : name));
  return lines.join('\n');
}
