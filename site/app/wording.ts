import type { Point } from 'floodpath';
import { say } from './language.js';

export type PointStyle = (point: Point) => string;

export const asXY: PointStyle = ({ x, y, z }) => `(${x},${y}${z === undefined ? '' : `,${z}`})`;
export const asRowColumn: PointStyle = ({ x, y }) => `(${y},${x})`;

/** Floors count from 0, as the third number of a point does. */
export function floorName(z: number): string {
  return say(`Floor ${z}`, `${z} 楼`);
}

export function showNumber(value: number, decimals = 2): string {
  if (value === Infinity) return '∞';
  const rounded = Math.abs(value) < 1 ? value.toPrecision(decimals) : value.toFixed(decimals);
  return String(Number(rounded)).replace('-', '−');
}

/** A count of routes may have thousands of digits. */
export function showCount(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 12) return digits;
  const power = String(digits.length - 1).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
  return `${digits[0]}.${digits.slice(1, 3)}×10${power}`;
}

/** "1 step" or "2 steps". Chinese needs no such help. */
export function counted(count: number | bigint, noun: string): string {
  const shown = typeof count === 'bigint' ? showCount(count) : showNumber(count);
  return `${shown} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[]): string {
  return say(new Intl.ListFormat('en-GB').format(items), items.join('、'));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
