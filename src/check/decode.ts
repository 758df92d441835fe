import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, UTF-16 as PowerShell's `>` writes it, or GBK as a Chinese Windows console does. */
export function decode(input: Uint8Array | string): string {
  if (typeof input === 'string') return input.replace(/^\uFEFF/, '');
  const text = legacyHookDecode(input);
  return text.includes('\uFFFD') ? new TextDecoder('gb18030').decode(input) : text;
}
