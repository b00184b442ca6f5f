import type { RosterPupil } from './reader/read-roster';

/** As text for her to edit, which reads back as the same pupils in the same sections. */
export function writeRoster(pupils: RosterPupil[]): string {
  const lines = pupils.some(({ group }) => group)
    ? ['Name\tEmail\tClass', ...pupils.map(({ name, email, group }) => [name, email, group].join('\t'))]
    : pupils.map(({ name, email }) => (email && email !== name ? `${name} <${email}>` : name));
  return lines.join('\n');
}
