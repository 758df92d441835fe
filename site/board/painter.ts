import type { Point } from 'floodpath';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isDark } from '../app/preferences.js';
import { NO_CELL, cellOf } from '../model/world.js';
import type { View } from './camera.js';
import { drawScene } from './draw.js';
import { Ground } from './ground.js';
import { drawCursor } from './overlays.js';
import { type Palette, readPalette } from './palette.js';
import { Pen } from './pen.js';
import type { Scene } from './scene.js';

interface Job {
  canvas: HTMLCanvasElement;
  scene: Scene;
  view: View;
  palette: Palette;
  cursor: Point | null;
}

/** Keeps a scene painted on a canvas. One that is out of sight is painted only the first time. */
export function usePainting(
  canvas: RefObject<HTMLCanvasElement | null>,
  scene: Scene,
  view: View,
  cursor: Point | null = null,
  isInSight = true,
): void {
  const palette = useMemo(readPalette, [isDark.value]);
  const painter = useMemo(() => new Painter(), []);
  useLayoutEffect(() => {
    if (!canvas.current || !(view.scale > 0) || (painter.hasPainted && !isInSight)) return;
    painter.request({ canvas: canvas.current, scene, view, palette, cursor });
  });
}

/** Paints once a frame, whatever was asked for last: a drag can change the scene many times in one. */
class Painter {
  hasPainted = false;
  private readonly ground = new Ground();
  private job: Job | null = null;

  request(job: Job): void {
    if (this.job === null) {
      requestAnimationFrame(() => {
        if (this.job) this.paint(this.job);
        this.job = null;
      });
    }
    this.job = job;
  }

  private paint({ canvas, scene, view, palette, cursor }: Job): void {
    canvas.width = Math.round(view.screen.width * devicePixelRatio);
    canvas.height = Math.round(view.screen.height * devicePixelRatio);
    const context = canvas.getContext('2d');
    if (!context) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    const pen = new Pen(context, view, palette);
    drawScene(pen, scene, this.ground);
    this.hasPainted = true;
    if (!cursor) return;
    const cell = cellOf(scene.world, cursor);
    drawCursor(pen, cell, scene.frame?.parentOf(cell) ?? NO_CELL);
  }
}
