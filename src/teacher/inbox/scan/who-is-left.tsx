import type { VNode } from 'preact';
import { isOwed, type Results } from '../../store/book/book';
import type { Class, Student } from '../../store/book/people';
import '../collecting.css';

/** Who of a class has not walked past yet. */
export function WhoIsLeft({ group, results }: { group: Class; results: Results }): VNode {
  // Where she named nobody, nobody owes it yet, but the whole class is in the line.
  const isForAnyone = Object.values(results.assigned.saved.audience?.value ?? {}).flat().length === 0;
  function isLeft({ id }: Student): boolean {
    const row = results.rows.find(({ student }) => student?.id === id);
    return row ? isOwed(row.cell) : isForAnyone;
  }
  const left = group.students.filter(isLeft);
  return (
    <section>
      <h3 key={left.length}>
        <bdi translate={false}>{group.name}</bdi>:{' '}
        {left.length > 0 ? `${left.length} to come` : 'nobody is left'}
      </h3>
      <ul class="desk-tags" aria-label="Not turned in" translate={false}>
        {left.map(({ id, label }) => (
          <li key={id}>
            <bdi>{label}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
