import { useMemo, useState } from 'preact/hooks';
import type { StageSize } from '../../../platform/stage';
import { settings } from '../../../records/records';
import type { FieldSize } from '../rules/geometry';

interface Measures {
  size: StageSize | undefined;
  /** The same size as the rules take it, with the player's text size. */
  field: FieldSize | undefined;
  setSize(size: StageSize): void;
}

export function useFieldSize(): Measures {
  const { textScale } = settings();
  const [size, setSize] = useState<StageSize | undefined>(undefined);
  const field = useMemo(
    () => size && { width: size.width, height: size.height, textScale },
    [size, textScale],
  );
  return { size, field, setSize };
}
