import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Camera, View, WHOLE_MAP, placeOf } from './camera.js';
import { usePainting } from './painter.js';
import type { Layer, Scene } from './scene.js';
import { useScreen } from './screen.js';

interface OverviewProps {
  scene: Scene;
  /** What the large map shows. */
  shown: View;
  onMove: (camera: Camera) => void;
}

/** The whole map in small, with a frame round the part in view. A press moves the frame. */
export function Overview({ scene, shown, onMove }: OverviewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { screen } = useScreen(canvas);
  const { world, frame, isHeatMap, route } = scene;
  const view = new View(world, screen.value, WHOLE_MAP, shown.sheet.floor);

  const plain = { world, frame, isHeatMap, route, hidesNumbers: true, hidesFocus: true };
  usePainting(canvas, { ...plain, layers: [frameRound(shown)] }, view);

  const follow = (event: PointerEvent): void => {
    if (event.buttons > 0) onMove(shown.closeUp(view.visibleCellNear(placeOf(event)), shown.scale));
  };
  // Arrow keys pan the large map itself, so a screen reader has no use for this one.
  return (
    <canvas
      ref={canvas}
      class="overview"
      aria-hidden
      onPointerDown={follow}
      onPointerMove={follow}
    />
  );
}

function frameRound(shown: View): Layer {
  const { sheet, screen } = shown;
  const [near, far] = [
    { x: 0, y: 0 },
    { x: screen.width, y: screen.height },
  ].map((corner) => shown.onSheet(corner));
  const first = { x: Math.max(near.x, 0), y: Math.max(near.y, 0) };
  const [right, bottom] = [Math.min(far.x, sheet.width), Math.min(far.y, sheet.height)];
  const outline = [
    first,
    { x: right, y: first.y },
    { x: right, y: bottom },
    { x: first.x, y: bottom },
    first,
  ];
  return {
    over: (pen): void => {
      pen.through(outline);
      pen.stroke(pen.palette.floor, 0, 4);
      pen.through(outline);
      pen.stroke(pen.palette.ink, 0, 2);
    },
  };
}
