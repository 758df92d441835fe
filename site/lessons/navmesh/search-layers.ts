// A moment of the mesh search, as wedges and as labels.
import type { Point } from 'floodpath';
import type { MeshNode } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import type { Pen } from '../../board/pen.js';
import type { Layer } from '../../board/scene.js';
import { isSamePoint } from '../../model/world.js';
import { between } from './geometry.js';
import { litBy, litByStart } from './light.js';
import {
  type LabelStyle,
  addRing,
  drawDot,
  drawLabel,
  fillRings,
  wouldOverlap,
} from './drawing.js';
import { type MeshMoment, pointsAmong } from './mesh-recording.js';
import { evidence } from './study.js';

/** From the root as far as the interval. */
function wedgeOf({ root, view }: MeshNode): Point[][] {
  return view ? [[root, ...view.ends]] : [];
}

/** Where a node's label goes. */
export function anchorOf({ root, view }: MeshNode): Point {
  return view ? between(...view.ends, 0.5) : root;
}

export function intervalLayer(moment: MeshMoment, marksNext = true): Layer {
  const { settled, waiting } = moment;
  const next = marksNext ? moment.next : undefined;
  const seen = [
    ...litByStart(evidence.value),
    ...settled.flatMap((node) => [...wedgeOf(node), ...litBy(evidence.value, node)]),
  ];
  return {
    under: (pen): void => {
      const { palette, context } = pen;
      fillRings(pen, seen, palette.settled);
      for (const node of settled) for (const wedge of wedgeOf(node)) addRing(pen, wedge);
      context.globalAlpha = 0.22;
      pen.stroke(palette.ink, 0);
      fillRings(pen, waiting.flatMap(wedgeOf), palette.waiting, 0.6);
      for (const wedge of waiting.flatMap(wedgeOf)) addRing(pen, wedge);
      pen.stroke(palette['waiting-edge'], 0, 0.75);
    },
    over: (pen): void => {
      for (const { view } of waiting) if (view) pen.through(view.ends);
      pen.stroke(pen.palette['waiting-edge'], 0, 3.5);
      if (!next) return;
      if (next.view) addRing(pen, [next.root, ...next.view.ends]);
      else drawDot(pen, next.root, '#0000', pen.palette.ink, 4.2);
      pen.stroke(pen.palette.ink, 0, 2);
    },
    keys: [
      ['settled', say('Seen', '已看到')],
      ['waiting', say('Open list', '开放列表')],
      ...(marksNext ? [['mesh-next', say('Expanded next', '下一个扩展')] as const] : []),
    ],
  };
}

/** A waiting node's plate is square, so that it differs from a settled one by more than colour. */
function plate({ palette }: Pen, isWaiting: boolean): LabelStyle {
  return isWaiting
    ? { fill: palette.waiting, ink: palette.ink, edge: palette['waiting-edge'], isSquare: true }
    : { fill: palette.settled, ink: palette.ink, edge: palette.ink };
}

/** Corners show g. With `showsF` they show f, and so do the intervals in the open list. */
export function labelLayer({ settled, waiting, next }: MeshMoment, showsF = false): Layer {
  const { goal } = evidence.value;
  // In order of their claim to room: the next to settle, then the latest settled, then the rest.
  const nodes = [
    ...(next ? [next] : []),
    ...pointsAmong(settled).toReversed(),
    ...waiting.slice(next ? 1 : 0),
  ];
  const labels = (showsF ? nodes : pointsAmong(nodes)).map((node) => ({
    // The goal's marker would hide a label that stood on it.
    place: isSamePoint(node.root, goal)
      ? { x: goal.x, y: goal.y + (goal.y < 2 ? 1.4 : -1.4) }
      : anchorOf(node),
    text: (showsF ? node.total : node.distance).toFixed(1),
    isWaiting: waiting.includes(node),
  }));
  return {
    over: (pen): void => {
      const written: typeof labels = [];
      for (const label of labels) {
        const isCrowded = written.some(({ place }) => wouldOverlap(pen, place, label.place));
        const { fill, edge } = plate(pen, label.isWaiting);
        // A dot stands in until the reader zooms in.
        if (isCrowded) drawDot(pen, label.place, fill, edge, 0.7);
        else written.push(label);
      }
      for (const { place, text, isWaiting } of written) {
        drawLabel(pen, place, text, plate(pen, isWaiting));
      }
    },
  };
}
