import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { Button } from './button.js';

export function CopyButton({ text }: { text: string }): VNode {
  const last = useSignal<{ text: string; isCopied: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, isCopied: true };
    } catch {
      last.value = { text, isCopied: false };
    }
  };
  return (
    <>
      <Button label={say('Copy', '复制')} onClick={() => void copy()} />
      <span class="hint" role="status">
        {last.value?.text === text &&
          (last.value.isCopied
            ? say('Copied.', '已复制。')
            : say('Select the text and copy it.', '请选中文字后手动复制。'))}
      </span>
    </>
  );
}
