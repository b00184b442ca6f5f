import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/icon';
import { DESK_ICONS } from './icons';

export function OpenFile({ onOpen }: { onOpen(files: File[]): unknown }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class="button" onClick={() => picker.current?.click()}>
        <Icon path={DESK_ICONS.file} />
        Open a file
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onOpen([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
