import packed from 'virtual:bank';
import { unpackBank } from './packed-bank';
import type { Bank } from './types';

export const bank: Bank = unpackBank(packed);
