import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const QUIET_MS = 350;

/**
 * Tells a screen reader the text once it has stopped changing, and only if the reader last used this
 * figure: one edit changes every figure of a lesson. Put it directly inside the figure.
 */
export function Announcer({ text }: { text: string }): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  const announced = useSignal('');
  useEffect(() => {
    const timer = setTimeout(() => {
      if (element.current?.parentElement?.contains(lastUsed)) announced.value = text;
    }, QUIET_MS);
    return (): void => {
      clearTimeout(timer);
    };
  }, [text]);
  return (
    <p ref={element} class="for-readers" role="status">
      {announced}
    </p>
  );
}

// Safari does not focus a button that is clicked, so the focus alone would not do.
let lastUsed: Node | null = null;
for (const type of ['focusin', 'pointerdown']) {
  addEventListener(type, ({ target }) => (lastUsed = target instanceof Node ? target : null), true);
}
