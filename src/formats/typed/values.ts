import type { CellValue } from '../options.js';

const POINT = 46;
const ZERO = 48;

/** Up to this many digits a double is exact, so dividing by a power of ten rounds as `Number` does. */
const EXACT_DIGITS = 15;
const MAX_NUMBER_LENGTH = 64;
export const NUMBER = /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A thousand and more in some countries, and a little over one in others. */
export const AMBIGUOUS_COMMA = /^[1-9]\d{0,2},\d{3}$/;

export const INFINITY = /^(\+?(np\.|numpy\.|math\.)?inf(inity)?|∞)$/i;
const BOOLEAN = /^(true|false)$/i;
const MISSING = /^(-inf(inity)?|nan|na|#?n\/a|null|none|nil|#[a-z/0]+[!?])$/i;

/** A number where the text is one, 1 for true and 0 for false, and otherwise the text. */
export function valueOf(text: string): CellValue {
  const number = numberOf(text);
  if (!Number.isNaN(number)) return number;
  if (text.length > 3 && BOOLEAN.test(text)) return Number(text.toLowerCase() === 'true');
  return text;
}

/** Whether a word is one that programs print where a number belongs. */
export function standsForNumber(text: string): boolean {
  return INFINITY.test(text) || BOOLEAN.test(text) || MISSING.test(text);
}

/** The finite number that a text spells, or NaN. */
export function numberOf(text: string): number {
  if (text.length > EXACT_DIGITS) return parseNumber(text);
  let digits = 0;
  let divisor = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = digits * 10 + code - ZERO;
      divisor *= 10;
    } else if (code === POINT && divisor === 0 && index > 0) {
      divisor = 1;
    } else {
      return text.length === 1 ? NaN : parseNumber(text);
    }
  }
  return text === '' ? NaN : digits / (divisor || 1);
}

function parseNumber(text: string): number {
  if (text.length > MAX_NUMBER_LENGTH || !NUMBER.test(text) || AMBIGUOUS_COMMA.test(text)) {
    return NaN;
  }
  const value = Number(text.replace(',', '.'));
  const hasVanished = value === 0 && /^[^e]*[1-9]/i.test(text);
  // Adding 0 turns -0 into 0.
  return Number.isFinite(value) && !hasVanished ? value + 0 : NaN;
}
