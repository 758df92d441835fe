import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { View, WHOLE_MAP } from './camera.js';
import { usePainting } from './painter.js';
import type { Scene } from './scene.js';
import { useScreen } from './screen.js';

/** A small picture of a whole map. Whatever holds it says in words what it shows. */
export function Thumbnail({ scene }: { scene: Scene }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePainting(canvas, scene, new View(scene.world, useScreen(canvas).screen.value, WHOLE_MAP));
  return <canvas ref={canvas} class="thumbnail" aria-hidden />;
}
