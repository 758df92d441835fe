import type { Grid, Passage, Point } from '../../queries/index.js';
import { MAX_MARKERS } from '../limits.js';
import { makeGrid } from '../make-grid.js';
import type { Line, Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import type { Markers } from '../types.js';
import { counted, quote } from '../wording.js';
import { type Mark, markersOf } from './markers.js';

/*
 * Lines of posts alternate with lines of cells. `+` may stand for `o`, and cells may be narrower.
 *
 *     o---o---o
 *     | S > G |      An arrow in place of a wall is a one-way passage.
 *     o---o---o
 */

/** The start of the top wall: two posts, with an unbroken wall or a gap between them. */
const TOP_WALL = /^( *)([o+])(-{1,5}| {1,5})\2(?=[-o+ ]*$)/i;

const PASSAGES: Record<'across' | 'down', Partial<Record<string, Passage>>> = {
  across: { '': 'open', '|': 'wall', '>': 'forward', '<': 'backward' },
  down: { '': 'open', '-': 'wall', v: 'forward', '^': 'backward' },
};

export function isTopWall({ text }: Line): boolean {
  return TOP_WALL.test(text.trimEnd()) && text.includes('-');
}

export class Drawing {
  private readonly grid: Grid;
  private readonly marks: Mark[] = [];
  /** The cells beside a gap in the border. */
  private readonly openings: Point[] = [];
  private shortRow: Line | undefined;
  private readonly indent: number;
  /** The characters from one post to the next. */
  private readonly pitch: number;
  private readonly length: number;

  constructor(
    private readonly source: Source,
    private readonly lines: readonly Line[],
    private readonly options: ReadMapOptions,
  ) {
    const top = lines[0].text.trimEnd();
    const [, indent = '', , span = ''] = TOP_WALL.exec(top) ?? [];
    this.indent = indent.length;
    this.pitch = span.length + 1;
    this.length = top.length - this.indent;
    const [width, height] = [Math.floor(this.length / this.pitch), Math.max(1, lines.length >> 1)];
    source.checkSize(width, height, lines[0]);
    // Before the grid is made, so that a long top wall over short lines cannot claim much memory.
    lines.forEach((line, index) => {
      if (index % 2 === 0) this.checkPosts(line);
    });
    if (lines.length === 1 || lines.length % 2 === 0) {
      throw source.error('the maze ends without its bottom wall', lines.at(-1));
    }
    if (options.hex) throw source.error('these thin walls part square cells, not hexagons');
    this.grid = makeGrid(source, options, { width, height });
  }

  read(): { grid: Grid; markers: Markers; openings: Point[] } {
    this.lines.forEach((line, index) => {
      if (index % 2 === 0) this.readPosts(line, index >> 1);
      else this.readCells(line, index >> 1);
    });
    // An editor trims the row of a gap on the right. Unless that gap is an entrance, a row cut
    // short is the likelier cause.
    const { shortRow, openings } = this;
    const markers = markersOf(this.source, this.marks, this.options);
    const isMarked = markers.starts.length + markers.goals.length > 0;
    if (shortRow && (isMarked || openings.length !== 2))
      throw this.ragged(shortRow, this.textOf(shortRow));
    return { grid: this.grid, markers, openings };
  }

  private textOf(line: Line): string {
    if (/\S/.test(line.text.slice(0, this.indent))) {
      throw this.source.error('this line starts left of the top wall; line it up', line);
    }
    return line.text.slice(this.indent).trimEnd().toLowerCase();
  }

  private checkPosts(line: Line): void {
    const text = this.textOf(line);
    for (let at = 0; at < text.length; at += this.pitch) {
      if (text[at] === 'o' || text[at] === '+') continue;
      throw this.source.error(
        `expected a post in column ${this.indent + at + 1}, not ${quote(text[at])}`,
        line,
      );
    }
    if (text.length !== this.length || (text.length - 1) % this.pitch !== 0)
      throw this.ragged(line, text);
  }

  /** The walls above row `y`. */
  private readPosts(line: Line, y: number): void {
    const text = this.textOf(line);
    for (let x = 0; x < this.grid.width; x++) {
      const span = this.spanOf(text, x);
      const symbol = span === '-'.repeat(span.length) ? '-' : span.trim();
      const isBroken = symbol === '-' && span.includes(' ');
      const passage = isBroken ? undefined : PASSAGES.down[symbol];
      if (!passage) throw this.source.error(`${quote(span)} is neither a wall nor a gap`, line);
      this.join({ x, y: y - 1 }, { x, y }, passage);
    }
  }

  private readCells(line: Line, y: number): void {
    const text = this.textOf(line);
    if (text.length > this.length) throw this.ragged(line, text);
    for (let x = 0; x <= this.grid.width; x++) {
      const symbol = text.charAt(x * this.pitch).trim();
      const passage = PASSAGES.across[symbol];
      if (!passage) {
        throw this.source.error(
          `expected | or a space in column ${this.indent + x * this.pitch + 1}, not ${quote(symbol)}`,
          line,
        );
      }
      this.join({ x: x - 1, y }, { x, y }, passage);
      if (x < this.grid.width) this.mark(this.spanOf(text, x).trim(), { x, y }, line);
    }
    if (text.length < this.length && !this.wraps('x')) this.shortRow ??= line;
  }

  private mark(symbol: string, point: Point, line: Line): void {
    if (symbol === '') return;
    if (this.marks.push({ symbol, point, line }) > MAX_MARKERS)
      throw this.source.error(`there are over ${MAX_MARKERS} markers`, line);
  }

  private join(from: Point, to: Point, passage: Passage): void {
    const { grid } = this;
    const inside = [from, to].filter((point) => grid.contains(point));
    if (inside.length === 2) grid.setPassage(from, to, passage);
    else if (this.wraps(from.y === to.y ? 'x' : 'y')) {
      // A seam is drawn on both sides of the maze, and a wall on either closes it.
      const [before, after] = [from, to].map(({ x, y }) => ({
        x: (x + grid.width) % grid.width,
        y: (y + grid.height) % grid.height,
      }));
      const other = grid.passageAt(before, after);
      if (passage === 'open' || passage === other) return;
      grid.setPassage(before, after, other === 'open' ? passage : 'wall');
    } else if (passage !== 'wall') this.openings.push(inside[0]);
  }

  private wraps(axis: 'x' | 'y'): boolean {
    return this.grid.wrap === axis || this.grid.wrap === 'both';
  }

  private spanOf(text: string, x: number): string {
    return text.slice(x * this.pitch + 1, (x + 1) * this.pitch);
  }

  private ragged(line: Line, text: string): Error {
    const problem =
      line === this.lines[0]
        ? 'the top wall does not end in a post'
        : `this line has ${counted(text.length, 'character')} but the top wall has ${this.length}`;
    return this.source.error(problem, line);
  }
}
