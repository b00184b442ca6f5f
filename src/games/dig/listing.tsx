import { counted } from '../../core/text';
import type { Listing } from '../listing';
import { Picture } from './picture';
import { TUNNEL_STEP } from './tunnel/step';

export const listing: Listing = {
  id: 'dig',
  name: 'Dig, Dig, Repeat',
  line: 'Read the sonar and tunnel to the True Goal.',
  Picture,
  mainTable: 'normal-10-on',
  tableName(table) {
    if (table === 'descent') return 'Descent';
    if (table === 'tunnel') return 'Tunnel';
    const [mode, size, sonar] = table.split('-');
    return `${mode === 'normal' ? 'Normal' : 'Speedrun'}, ${size} × ${size}, Sonar ${sonar}`;
  },
  describeResult: ({ details: { floor, gems, lives, steps } }) => {
    if (floor) return `Floor ${floor}`;
    if (gems) return counted(+gems, 'gem');
    return lives ? `${counted(+lives, 'life', 'lives')} left` : `${steps} steps`;
  },
  timeDecimals: 2,
  describeTotal: (total) => `${counted(total, 'board')} won`,
  steps: [TUNNEL_STEP],
  load: () => import('./screens/dig-screen'),
  loadKinds: async () => [...(await import('./game')).KINDS, (await import('./tunnel/game')).TUNNEL_SLOTS],
};
