import { useEffect, useState } from 'preact/hooks';
import { dayOf } from './rules/daily';

const CHECK_EVERY_MS = 1000;

/** The local date, kept right through midnight and through a night asleep. */
export function useToday(): number {
  const [today, setToday] = useState(dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
