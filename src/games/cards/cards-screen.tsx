import type { VNode } from 'preact';
import { CardRush } from './card-rush';

export default function CardsScreen(): VNode {
  return <CardRush />;
}
