import { counted } from '../../core/text';
import type { Listing } from '../listing';
import { Picture } from './picture';

export const listing: Listing = {
  id: 'dig',
  name: 'Dig, Dig, Repeat',
  line: 'Read the sonar and tunnel to the True Goal.',
  Picture,
  mainTable: 'normal-10-on',
  tableName(table) {
    if (table === 'descent') return 'Descent';
    const [mode, size, sonar] = table.split('-');
    return `${mode === 'normal' ? 'Normal' : 'Speedrun'}, ${size} × ${size}, Sonar ${sonar}`;
  },
  describeResult: ({ details: { floor, lives, steps } }) =>
    floor ? `Floor ${floor}` : lives ? `${counted(+lives, 'life', 'lives')} left` : `${steps} steps`,
  timeDecimals: 2,
  describeTotal: (total) => `${counted(total, 'board')} won`,
  steps: [],
  load: () => import('./screens/dig-screen'),
  loadKinds: async () => (await import('./game')).KINDS,
};
