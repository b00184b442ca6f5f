import type { VNode } from 'preact';
import { Icon } from '../ui/icon';
import './tokens.css';

interface TokensProps {
  /** An icon's path. */
  shape: string;
  left: number;
  of: number;
  label?: string;
}

/** Lives or gems, whole and spent. */
export function Tokens({ shape, left, of, label }: TokensProps): VNode {
  return (
    <span class="tokens" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <span key={index} class={index < left ? undefined : 'spent'}>
          <Icon path={shape} />
        </span>
      ))}
    </span>
  );
}
