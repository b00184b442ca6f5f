import nearText from './bank/near-meanings.tsv?columns=0';
import rootsText from './bank/roots.tsv?columns=0,1,2,3';
import wordsText from './bank/words.tsv?columns=0,1,2';
import { parseBank } from './parse-bank';
import type { Bank } from './types';

export const bank: Bank = parseBank(rootsText, wordsText, nearText);
