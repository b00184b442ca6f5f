/** School devices are old. */
export const OLDEST_BROWSERS = ['safari15.4', 'chrome100', 'firefox115'];
