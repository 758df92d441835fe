import { signal } from '@preact/signals';

export interface Notice {
  /** A function, so that the text follows a change of language. */
  text: () => string;
  /** The library's own words, which are in English. */
  detail?: string;
  action?: { label: () => string; run: () => void };
  isProblem: boolean;
  /** Its cause is not the map, so it stays when the map changes. */
  outlastsEdits?: boolean;
}

export const notice = signal<Notice | null>(null);

export function inform(text: Notice['text']): void {
  notice.value = { text, isProblem: false };
}

export function complain(text: Notice['text'], cause?: unknown): void {
  const detail = cause instanceof Error ? cause.message : undefined;
  notice.value = { text, detail, isProblem: true };
}

/** A notice speaks of the map and settings as they were, so it goes when they change. */
export function retireNotice(): void {
  if (!notice.peek()?.outlastsEdits) notice.value = null;
}
