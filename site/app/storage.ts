// A browser may deny storage, as in a sandboxed frame, or run out of it.
import type * as z from 'zod/mini';

/** Whether a value is for every tab and visit, or for this tab alone. */
export type Scope = 'browser' | 'tab';

function storageFor(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

export function recall(key: string, scope: Scope = 'browser'): string | null {
  try {
    return storageFor(scope).getItem(`floodpath.${key}`);
  } catch {
    return null;
  }
}

/** Says whether the value was stored. */
export function remember(key: string, value: string, scope: Scope = 'browser'): boolean {
  try {
    storageFor(scope).setItem(`floodpath.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Stored JSON, or null if it is missing or damaged. */
export function parseStored<Value>(shape: z.ZodMiniType<Value>, text: string | null): Value | null {
  try {
    return text === null ? null : shape.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Hears what other tabs store. */
export function whenChangedElsewhere(key: string, listener: (value: string) => void): void {
  addEventListener('storage', (event) => {
    if (event.key === `floodpath.${key}` && event.newValue !== null) listener(event.newValue);
  });
}
