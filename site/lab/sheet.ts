// What a lab sheet holds. The student's page and the key are two views of it.
import type { Point } from 'floodpath';
import type { Line } from '../model/plane.js';
import type { World } from '../model/world.js';
import type { Dice } from './dice.js';

export type Value = string | number;

/** The first row and the first column are headings. */
export type Table = Value[][];

export interface Blank {
  label: string;
  answer: Value;
  /** It needs a line to itself. */
  isLong?: boolean;
}

export interface Question {
  text: string;
  given?: Table;
  /** A table for the student to fill in. */
  table?: Table;
  blanks?: Blank[];
}

export interface Sheet {
  world: World;
  /** The letters written on cells, and on what. */
  letters: Record<string, Point>;
  /** With portals, the map is a plane, and its axes number the lines and not the cells. */
  portals?: Line[];
  /** What the key adds to the map. The distances are in reading order. */
  solution: { path: Point[]; distances?: number[]; caption: () => string };
  /** All that a student needs to know for each question to have one right answer. */
  rules: () => string[];
  questions: () => Question[];
}

/** Draws a map, and gives null if its questions would be dull, too long or ambiguous. */
export type Attempt = (dice: Dice) => Sheet | null;
