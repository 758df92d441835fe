export const MAX_QUOTED = 30;
const MAX_LISTED = 4;

/** Spells out controls and other invisible characters, which could garble a terminal. */
export function printable(text: string): string {
  return text.replace(/(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}

/** Text from a user's file, made short and safe for a message. */
export function quote(text: string): string {
  const shown = text.slice(0, MAX_QUOTED).replaceAll('\t', ' ');
  return `'${printable(shown)}${text.length > MAX_QUOTED ? '…' : ''}'`;
}

/** Options as a program would pass them, with their text made short and safe. */
export function asCode(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(', ')}]`;
  if (typeof value === 'string') return `'${quote(value).slice(1, -1).replace(/['\\]/g, '\\$&')}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).map(
    ([key, each]) => `${/^\w{1,30}$/.test(key) ? key : quote(key)}: ${asCode(each)}`,
  );
  return `{ ${entries.join(', ')} }`;
}

export function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** "line 3", "lines 3, 5", or the first few of many. */
export function listLines(numbers: readonly number[]): string {
  const more = numbers.length > MAX_LISTED ? ` and ${numbers.length - MAX_LISTED} more` : '';
  return `line${numbers.length > 1 ? 's' : ''} ${numbers.slice(0, MAX_LISTED).join(', ')}${more}`;
}
