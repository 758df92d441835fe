import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { floorsOf, markerAt } from '../model/world.js';
import type { View } from './camera.js';
import type { Controls } from './controls.js';
import { Fingers } from './fingers.js';
import { keyHelp, pressKey } from './keys.js';
import { Mouse } from './mouse.js';
import { usePainting } from './painter.js';
import type { Scene } from './scene.js';
import { useScreen } from './screen.js';
import { holdSteady } from './steady.js';

interface BoardProps {
  label: string;
  scene: Scene;
  controls: Controls;
  /** Otherwise the board sits in a page, which the wheel must still scroll. */
  fillsPage?: boolean;
  /** Can be explained, panned and zoomed, but not edited. */
  isReadOnly?: boolean;
  /** Lets one finger work the tool. Anywhere else it scrolls the page. */
  isInEditor?: boolean;
}

/** A map that can be edited, panned and zoomed by mouse, touch and keyboard. */
export function Board(props: BoardProps): VNode {
  const { label, scene, controls, fillsPage, isReadOnly, isInEditor = false } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { screen, isNear } = useScreen(canvas);
  const hasUsedKeys = useSignal(false);
  const helpId = useId();
  const viewNow = (): View => controls.viewOn(screen.value);
  const mouse = useMemo(() => new Mouse(controls, viewNow, !isReadOnly), [controls, isReadOnly]);
  const fingers = useMemo(() => new Fingers(controls, viewNow, isInEditor), [controls]);
  // A pen scrolls the page as a finger does, so it needs the same care.
  const handOf = ({ pointerType }: PointerEvent): Mouse | Fingers =>
    pointerType === 'mouse' ? mouse : fingers;
  const view = viewNow();
  const { cursor } = controls;
  const { world } = scene;

  usePainting(canvas, scene, view, cursor, isNear.value);

  const isGrabbing = controls.tool.value === 'look' || (cursor && markerAt(world, cursor));
  return (
    <div class="board" style={{ '--shape': view.sheet.width / view.sheet.height }}>
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-describedby={helpId}
        data-keyed={hasUsedKeys.value || undefined}
        style={{
          cursor: isGrabbing ? 'grab' : 'crosshair',
          touchAction: isInEditor ? 'none' : 'pan-x pan-y',
        }}
        onTouchMove={(event) => {
          // Two fingers move the map, so the page must not scroll with them.
          if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
        }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          if (!fillsPage && event.pointerType === 'mouse') holdSteady(event.currentTarget);
          handOf(event).down(event);
        }}
        onPointerMove={(event) => {
          handOf(event).move(event);
        }}
        onPointerUp={(event) => {
          handOf(event).up(event);
        }}
        onPointerCancel={(event) => {
          handOf(event).cancel(event);
        }}
        onPointerLeave={(event) => {
          // A finger leaves whenever it lifts, and should leave its explanation behind.
          if (event.pointerType === 'mouse') controls.pointAt(null);
        }}
        onWheel={(event) => {
          if (fillsPage || event.ctrlKey) mouse.wheel(event);
        }}
        onContextMenu={(event) => {
          event.preventDefault();
        }}
        onFocus={(event) => {
          if (!cursor && event.currentTarget.matches(':focus-visible'))
            controls.pointAt(view.nearestCell(world.starts[0]));
        }}
        onBlur={({ relatedTarget }) => {
          hasUsedKeys.value = false;
          // The board that was pressed may share these controls, as the lanes of a race do.
          if (relatedTarget instanceof HTMLCanvasElement) return;
          controls.release();
          controls.pointAt(null);
        }}
        onKeyDown={(event) => {
          if (!pressKey(event, controls, viewNow(), !isReadOnly)) return;
          event.preventDefault();
          hasUsedKeys.value = true;
        }}
        onKeyUp={(event) => {
          if (event.key === 'Shift') controls.release();
        }}
      />
      <p id={helpId} class="key-help">
        {keyHelp(!isReadOnly, floorsOf(world) > 1)}
      </p>
    </div>
  );
}
