export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 20 * 1024 * 1024;
export const MAX_LINES = 200_000;
export const MAX_CELLS = 2_000_000;
export const MAX_PARTS = 2000;

/** Nothing was loaded. The message is one line that names the cause and the way out. */
export class ListRefusal extends Error {
  override name = 'ListRefusal';
}

export const PASTE_INSTEAD = 'Open it, copy the list and paste it instead.';
export const PASTE_LESS = 'Copy just the part that you need and paste it instead.';
export const TOO_LARGE = `This list is over the limit of 5 MB. ${PASTE_LESS}`;
export const TOO_LONG = `This list is over the limit of 200,000 lines or 2 million cells. ${PASTE_LESS}`;
export const DAMAGED = `This file is damaged or was cut short. ${PASTE_INSTEAD}`;
