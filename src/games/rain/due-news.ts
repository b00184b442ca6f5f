/** "3 parts are due", or "". It fetches the scheduler late, and a screen does without it if that fails. */
export function loadDueNews(): Promise<string> {
  return import('../../course/stars/read-standings')
    .then(async ({ readDueNews }) => readDueNews())
    .catch(() => '');
}
