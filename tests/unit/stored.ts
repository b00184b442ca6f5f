import { dataOf } from '../../src/records/merge-rows';
import { asStored } from '../../src/records/spelling';

/** Stored data, as the code gets it. */
export const opened = (kind, data) => dataOf(kind, { data });

/** Stored data, opened and then stored again. */
export const reopened = (kind, data) => asStored(kind, opened(kind, data));
