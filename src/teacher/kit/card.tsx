import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../ui/icon';
import './desk.css';

interface CardProps {
  title: string;
  /** A step's number, or the path of an icon. */
  badge: number | string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, badge, class: className = '', children }: CardProps): VNode {
  return (
    <section class={`panel stack desk-card ${className}`}>
      <h2 tabIndex={-1}>
        <span aria-hidden="true">{typeof badge === 'number' ? badge : <Icon path={badge} />}</span>
        {title}
      </h2>
      {children}
    </section>
  );
}
