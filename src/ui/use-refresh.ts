import { useReducer } from 'preact/hooks';

/** Gives a function that renders the component again, for state that changes in place. */
export function useRefresh(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
