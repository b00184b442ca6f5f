import type { ComponentChildren, VNode } from 'preact';
import { Icon, ICONS } from '../../ui/icon';
import { SavePrompt } from '../../ui/save-prompt';
import { Screen } from '../../ui/screen';
import { CodeCatcher } from '../inbox/code-catcher';
import { Notices } from './notices';
import './desk.css';
import './print.css';

const DESK_TABS = {
  '#/teacher': 'Assignments',
  '#/teacher/classes': 'Classes',
  '#/teacher/present': 'Present',
};

interface DeskFrameProps {
  title?: string;
  subtitle?: string;
  back?: string;
  /** Each address with its name. */
  tabs?: Record<string, string>;
  /** The address of this page. */
  current?: string;
  /** The page prints with a heading of its own. */
  isPaper?: boolean;
  children: ComponentChildren;
}

export function DeskFrame(props: DeskFrameProps): VNode {
  const { title = 'Teacher’s desk', subtitle, back = '#/', tabs = DESK_TABS, current, isPaper } = props;
  return (
    <Screen title={title} class="page desk" step={current}>
      <div class={`desk-head ${isPaper ? 'desk-screen-only' : ''}`}>
        <div class="desk-title">
          <a class="button round" href={back} aria-label="Back">
            <Icon path={ICONS.back} />
          </a>
          <div>
            <h1>{title}</h1>
            <p>{subtitle}</p>
          </div>
          <svg class="desk-art" viewBox="0 0 170 80" aria-hidden="true">
            <path d="M4 66h78v14H4z" fill="#5b8def" />
            <path d="M12 53h66v13H12z" fill="#ffd54a" />
            <path d="M10 73h60M26 59.5h52" stroke="#fff" stroke-width="4" />
            <path d="M45 27c-16-8-22 8-16 19 4 8 10 8 16 6 6 2 12 2 16-6 6-11 0-27-16-19z" fill="#f0625a" />
            <path d="M45 26c0-9 6-12 13-12 0 8-5 11-13 12z" fill="#63c98a" />
            <path d="M108 48h42l-6 32h-30z" fill="#c3cbdc" />
            <path d="M105 45h48v6h-48z" fill="#fff" />
            <path
              d="M128 16q12 16 0 19-12-3 0-19M106 4q8 11 0 13-8-2 0-13M152 8q8 11 0 13-8-2 0-13"
              fill="#9cc4ff"
            />
          </svg>
        </div>
        <nav class="desk-tabs" aria-label="Pages">
          {Object.entries(tabs).map(([address, name]) => (
            <a key={address} href={address} aria-current={address === current ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </div>
      <div class="desk-body stack">
        {props.children}
        <Notices address={location.hash} />
      </div>
      <CodeCatcher />
      <SavePrompt />
    </Screen>
  );
}
