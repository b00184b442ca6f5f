import type { VNode } from 'preact';
import { CardRush } from './screens/card-rush';

export default function CardsScreen(): VNode {
  return <CardRush />;
}
