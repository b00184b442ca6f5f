// What the desk's worker does for the inbox.
import { orRefusal, sheetsOf, type Source } from '../../files/source';
import { textOfSheets } from './sheet-text';

export function readSheetText(source: Source): Promise<{ text: string } | string> {
  return orRefusal(async () => ({ text: textOfSheets(await sheetsOf(source)) }));
}
