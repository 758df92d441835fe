import type { Point } from 'floodpath';
import type { Scene } from '../board/scene.js';

export interface Option {
  label: string;
  isRight: boolean;
  /** Lettered on the map. */
  cell?: number;
}

/** One question about the reader's map. The library supplies the answer and the reason's figures. */
export interface Question {
  prompt: string;
  /** The map while the reader predicts, and once they have answered. */
  before: Scene;
  after: Scene;
  /** The cells to zoom in on. Without them the whole map shows. */
  focus?: readonly number[];
  /** A number to type, or options to choose among. */
  answer: number | readonly Option[];
  reason: string;
  /** What pointing at a cell says, if not where its number comes from. */
  explain?: (point: Point, scene: Scene) => string;
}

export interface ExercisePlan {
  id: string;
  title: () => string;
  /** The same round and map give the same question. Null if this map offers none. */
  ask: (round: number) => Question | null;
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** The error that sums of square roots may carry. */
const FLOATING_ERROR = 1e-9;

/** One of `items` for each round, such that rounds in a row land far apart. */
export function pickFor<Item>(round: number, items: readonly Item[]): Item | undefined {
  return items.at(Math.floor(((0.15 + round * GOLDEN_RATIO) % 1) * items.length));
}

export interface TypedNumber {
  value: number;
  decimals: number;
}

/** The number that a reader typed. Chinese keyboards type digits and stops full-width. */
export function readTyped(text: string): TypedNumber | null {
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  // "1,716" is a thousand times more to some readers than to others.
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) return null;
  const stopped = plain.replace(/[,。]/, '.');
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(stopped)) return null;
  const value = Number(stopped);
  return isFinite(value) ? { value, decimals: stopped.split('.').at(1)?.length ?? 0 } : null;
}

/** Right is the true value, rounded to as many decimals as were typed and to at least one. */
export function isRightNumber(answer: number, { value, decimals }: TypedNumber): boolean {
  return Math.abs(value - answer) <= 0.5 * 10 ** -Math.max(decimals, 1) + FLOATING_ERROR;
}

export function letterOf(index: number): string {
  return String.fromCharCode(65 + index);
}
