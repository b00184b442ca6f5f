import { useEffect, useState } from 'preact/hooks';
import { dayNumberOf } from '../platform/days';

const LOOK_EVERY_MS = 60_000;

/** Today's number, which moves on under a page that is left open or asleep overnight. */
export function useToday(): number {
  const [today, setToday] = useState(() => dayNumberOf(Date.now()));
  useEffect(() => {
    const look = (): void => setToday(dayNumberOf(Date.now()));
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return today;
}
