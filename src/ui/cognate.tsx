import type { VNode } from 'preact';

export function Cognate({ english, spanish }: { english: string; spanish: string }): VNode {
  return (
    <span>
      <i translate={false}>{english}</i> in Spanish:{' '}
      <b lang="es" translate={false}>
        {spanish}
      </b>
    </span>
  );
}
