import type { Point } from '../queries/index.js';
import type { CellValue, ReadMapOptions } from './options.js';

/** One way to read a file that can be read in several. */
export interface ReadingChoice {
  /** What it takes the file to mean, such as "0 is a wall". For people: the words may change. */
  label: string;
  /** Add these to the options of `readMap`, and call it again. */
  options: ReadMapOptions;
}

/** The facts of each kind of doubt. Lines count from 1. More kinds may join these. */
export interface DoubtFacts {
  /** A symbol or a number has no meaning. */
  'unknown-value': { value: CellValue; count: number; line: number };
  /** A 0 is among other costs. */
  'zero-among-costs': { line: number };
  /** In a grid of 0 and 1, the sign suggests that 1 is the floor. */
  'one-may-be-open': { sign: 'corners' | 'markers' | 'border' };
  /** A maze lacks a start or a goal, and has a gap in its border for each. */
  'border-gaps': { gaps: Point[] };
  /** A judge's start and goal may count from 0 or from 1. */
  'endpoint-base': { line: number };
  /** A line may be cells, or it may be the grid's size or its labels. */
  'may-not-be-cells': { line: number; as: 'size' | 'header' | 'row numbers' };
  /** Digits that were read one to a cell may be a single column of costs. */
  'may-be-column': { line: number };
  /** The rows may make floors, or several numbers of floors. */
  floors: { line: number };
  /** The file has several levels, arrays or cases. */
  'several-maps': { count: number };
  /** The numbers seem to be something other than cells. */
  'not-a-grid': { seems: 'points' | 'tile numbers' | 'wall bits' };

  // Level editors and pictures.
  /** Nothing in a level plainly says where the walls are, or two things disagree. */
  'which-walls': { layers: string[] };
  /** A name or a value belongs to several layers. */
  'which-layer': { layers: string[] };
  /** Every value is floor, so the empty cells may be the walls. */
  'empty-cells': { floor: CellValue[] };
  /** These layers, tile properties, values or objects look like walls, but gave none. */
  'unused-walls': { sign: 'layer' | 'property' | 'value' | 'object'; names: string[] };
  /** Tiles of these classes may have the property by a default that is not in the map. */
  'class-defaults': { property: string; classes: string[] };
  /** These values became walls only because they are in a layer of walls. */
  'taken-as-wall': { names: string[] };
  /** These tiles are drawn beyond their own cell, and count only in it. */
  'big-tiles': { tiles: number[] };
  /** An infinite map has open cells on the edge of the rectangle that it was cut to. */
  'cut-to-tiles': { width: number; height: number };
  /** Thin lines in a picture, read as they are drawn, may only be ruled between its tiles. */
  'grid-lines': { readAs: 'floor' | 'wall' };
}

/** Something that a file leaves open. Its `kind` and `facts` are for programs, and stay as they are. */
export type Doubt = {
  [Kind in keyof DoubtFacts]: {
    kind: Kind;
    facts: DoubtFacts[Kind];
    /** The doubt in English, without its choices. For people: the words may change. */
    message: string;
    /** Empty if only a change to the file would settle it. */
    choices: readonly ReadingChoice[];
  };
}[keyof DoubtFacts];

/** More would be of no use as buttons or as flags. */
export const MAX_CHOICES = 200;
const MAX_EXPLAINED = 4;
const MAX_LISTED = 12;

/** Whether naming the start and the goal settles a doubt. */
export function isAboutEnds({ choices }: Doubt): boolean {
  return choices.some(({ options }) => options.starts ?? options.goals);
}

/** A doubt's message with its choices, which `spell` writes as code or as flags. */
export function withChoices(doubt: Doubt, spell: (choice: ReadingChoice) => string): string {
  const { kind, message, choices } = doubt;
  if (choices.length === 0) return message;
  const offers = `; ${offersOf(doubt, spell)}`;
  // The remarks on a level's layers are long, so there the choices come first.
  return kind === 'which-walls' ? message.replace(/(?=;)|$/, () => offers) : message + offers;
}

function offersOf({ kind, choices }: Doubt, spell: (choice: ReadingChoice) => string): string {
  if (kind !== 'several-maps' && choices.length <= MAX_EXPLAINED) {
    return `try ${choices.map((choice) => `${spell(choice)} (${choice.label})`).join(', or ')}`;
  }
  const offers = choices.slice(0, MAX_LISTED).map((choice) => {
    const line = /line \d+$/.exec(choice.label);
    return line ? `${spell(choice)} (${line[0]})` : spell(choice);
  });
  const more = choices.length > MAX_LISTED ? ` and ${choices.length - MAX_LISTED} more` : '';
  return `choose from ${offers.join(', ')}${more}`;
}
