// A sheet's map, as vector art in black and white. One unit is a cell.
import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { centreOf } from '../model/plane.js';
import { BLOCKED, FLOOR, type World, everyCell, pointOf } from '../model/world.js';
import type { Sheet, Value } from './sheet.js';

/** Room for the numbers of the axes. */
const MARGIN = 0.6;
const SQUARE = 'h1v1h-1z';
const STRIPES = 'm0 .33l.33-.33m.34 0l-.67 .67m0 .33l1-1m0 .33l-.67 .67m.34 0l.33-.33';

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** One path that draws `shape` from the top left corner of each cell that `has` picks. */
function stamped(world: World, shape: string, has: (cost: number) => boolean): string {
  return everyCell(world)
    .filter((cell) => has(world.costs[cell]))
    .map((cell) => pointOf(world, cell))
    .map(({ x, y }) => `M${x} ${y}${shape}`)
    .join('');
}

function lettersOn({ world: { starts, goals }, letters }: Sheet): [string, Point][] {
  const named = goals.map((goal, at): [string, Point] => [
    goals.length > 1 ? `G${at + 1}` : 'G',
    goal,
  ]);
  return [['S', starts[0]], ...named, ...Object.entries(letters)];
}

/** Browsers misplace type that is a fraction of a unit high, so it is set large and scaled down. */
function Label({ kind, x, y, text }: Point & { kind: string; text: Value }): VNode {
  return (
    <text class={kind} transform={`translate(${x} ${y}) scale(0.02)`} dy="0.36em">
      {text}
    </text>
  );
}

export function SheetMap({ sheet, isSolved }: { sheet: Sheet; isSolved: boolean }): VNode {
  const { world, portals, solution } = sheet;
  const { width, height } = world;
  const [shift, extra] = portals ? [0, 1] : [0.5, 0];
  const path = portals ? solution.path : solution.path.map(centreOf);
  return (
    <svg
      class="sheet-map"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 1.5 * MARGIN} ${height + 1.5 * MARGIN}`}
      role="img"
      aria-label={say(`A map of ${width} by ${height} cells`, `${width} 列 ${height} 行的地图`)}
    >
      <path class="mud" d={stamped(world, STRIPES, (cost) => cost > FLOOR)} />
      <path class="walls" d={stamped(world, SQUARE, (cost) => cost === BLOCKED)} />
      <path class="lines" d={stamped(world, SQUARE, () => true)} />
      {upTo(width + extra).map((x) => (
        <Label key={x} kind="axis" x={x + shift} y={-MARGIN / 2} text={x} />
      ))}
      {upTo(height + extra).map((y) => (
        <Label key={y} kind="axis" x={-MARGIN / 2} y={y + shift} text={y} />
      ))}
      {isSolved && <polyline class="path" points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />}
      {portals?.map(([left, right], index) => (
        <g key={index}>
          <path class="portal" d={`M${left.x} ${left.y}V${right.y}`} />
          <Label
            kind="portal-number"
            x={left.x + 0.25}
            y={(left.y + right.y) / 2}
            text={index + 1}
          />
        </g>
      ))}
      {lettersOn(sheet).map(([letter, { x, y }]) => (
        <g key={letter}>
          {portals && <circle cx={x + 0.5} cy={y + 0.5} r={0.07} />}
          <Label kind="letter" x={x + 0.1 + 0.13 * letter.length} y={y + 0.23} text={letter} />
        </g>
      ))}
      {isSolved &&
        solution.distances?.map((distance, cell) => {
          const { x, y } = pointOf(world, cell);
          return (
            distance < Infinity && (
              <Label key={cell} kind="distance" x={x + 0.58} y={y + 0.64} text={distance} />
            )
          );
        })}
    </svg>
  );
}
