import type { VNode } from 'preact';
import { counted } from '../../../../core/text';
import { Icon } from '../../../../ui/icon';
import { SHAPES } from '../../view/shapes';
import { GEMS_A_WORD, gemsFor } from '../rules/rules';

/** What a word is worth after so many slips. */
export function Gems({ slips }: { slips: number }): VNode {
  const gems = gemsFor(slips);
  return (
    <span class="dig-lives tunnel-gems" role="img" aria-label={counted(gems, 'gem')}>
      {Array.from({ length: GEMS_A_WORD }, (_, gem) => (
        <span key={gem} class={gem < gems ? undefined : 'spent'}>
          <Icon path={SHAPES.goal} />
        </span>
      ))}
    </span>
  );
}
