import { useEffect, useState } from 'preact/hooks';
import type { Preferences } from '../formats';
import { readPreferences, writePreferences } from '../history';

export interface PreferencesInHand extends Preferences {
  change(change: Partial<Preferences>): void;
}

export function usePreferences(): PreferencesInHand | undefined {
  const [preferences, setPreferences] = useState<Preferences | undefined>(undefined);
  useEffect(() => void readPreferences().then(setPreferences), []);
  return (
    preferences && {
      ...preferences,
      change(change) {
        writePreferences({ ...preferences, ...change });
        setPreferences({ ...preferences, ...change });
      },
    }
  );
}
