import type { Step } from '../../step';

export const TUNNEL_STEP: Step = {
  id: 'tunnel',
  name: 'Tunnel',
  line: 'Dig through letters to spell a word',
  icon: 'M4 4v7h8v8h4M19 16l3 3-3 3-3-3z',
  order: 40,
  hasClock: false,
  // Six words of half a minute each, however many parts there are.
  minutes: () => 3,
  load: async () => (await import('./screens/tunnel-step')).TunnelStep,
};
