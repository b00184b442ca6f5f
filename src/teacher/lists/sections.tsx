import type { VNode } from 'preact';
import { counted } from '../../core/text';
import { Tick } from '../kit/fields';
import { allParts, withSections } from './addition';
import type { Draft } from './draft-schema';
import { TermButton } from './term/term-button';

/** The list's weeks, units or sheets, to tick. */
export function Sections({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): VNode | null {
  const { sections } = draft;
  if (sections.length === 0) return null;
  const counts = new Map<string, number>();
  for (const name of allParts(draft).flatMap((part) => part.sections ?? []))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const areAllTicked = sections.every(({ isTicked }) => isTicked);
  const tick = (isTicked: boolean, only?: string): void =>
    onChange(
      withSections(
        draft,
        sections.map((section) =>
          (only ?? section.name) === section.name ? { ...section, isTicked } : section,
        ),
      ),
    );
  return (
    <>
      <fieldset class="desk-ticks">
        <legend>Sections to use</legend>
        <div class="desk-sections">
          {sections.map(({ name, isTicked }) => (
            <Tick key={name} isOn={isTicked} onChange={() => tick(!isTicked, name)}>
              <span>
                {name} <small class="quiet">{counted(counts.get(name) ?? 0, 'part')}</small>
              </span>
            </Tick>
          ))}
        </div>
        <button class="button" onClick={() => tick(!areAllTicked)}>
          {areAllTicked ? 'Clear all' : 'Select all'}
        </button>
      </fieldset>
      {sections.length > 1 && <TermButton draft={draft} />}
    </>
  );
}
