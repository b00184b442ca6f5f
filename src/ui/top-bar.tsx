import type { ComponentChildren, VNode } from 'preact';
import { changeSettings, settings } from '../records/records';
import { Icon, ICONS } from './icon';

/** An address or, for screens that have none, what to do. */
export type Exit = string | (() => void);

interface ExitButtonProps {
  to: Exit;
  class?: string;
  'aria-label'?: string;
  children: ComponentChildren;
}

export function ExitButton({ to, ...props }: ExitButtonProps): VNode {
  if (typeof to === 'string') return <a class="button" href={to} {...props} />;
  return <button class="button" onClick={() => to()} {...props} />;
}

interface TopBarProps {
  /** Where the back arrow leads, or what it does. Without it there is no arrow. */
  back?: Exit;
  /** Given while there is something to pause. */
  onPause?: () => void;
  children?: ComponentChildren;
}

export function TopBar({ back, onPause, children }: TopBarProps): VNode {
  const { muted } = settings();
  return (
    <div class="top-bar">
      {back && (
        <ExitButton class="button round" to={back} aria-label="Back">
          <Icon path={ICONS.back} />
        </ExitButton>
      )}
      <div class="top-bar-middle">{children}</div>
      <button
        class="button round"
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      >
        <Icon path={muted ? ICONS.muted : ICONS.sound} />
      </button>
      {onPause && (
        <button class="button round" aria-label="Pause" onClick={onPause}>
          <Icon path={ICONS.pause} />
        </button>
      )}
    </div>
  );
}
