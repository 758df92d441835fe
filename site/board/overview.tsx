import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isDark } from '../app/preferences.js';
import { type Camera, View, WHOLE_MAP, placeOf } from './camera.js';
import { Painter } from './painter.js';
import { readPalette } from './palette.js';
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
  const palette = useMemo(readPalette, [isDark.value]);
  const painter = useMemo(() => new Painter(), []);
  const { world, frame, isHeatMap, route } = scene;
  const view = new View(world, screen.value, WHOLE_MAP);

  useLayoutEffect(() => {
    if (!canvas.current || !(view.scale > 0)) return;
    const layers = [frameRound(shown)];
    const plain = { world, frame, isHeatMap, route, hidesNumbers: true, hidesFocus: true, layers };
    painter.request({ canvas: canvas.current, scene: plain, view, palette, cursor: null });
  });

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

function frameRound({ corners: [first, last] }: View): Layer {
  const [right, bottom] = [last.x + 1, last.y + 1];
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
