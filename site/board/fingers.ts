import type { Point } from 'floodpath';
import { gapBetween } from '../model/plane.js';
import { contains } from '../model/world.js';
import { type View, placeOf } from './camera.js';
import type { Controls } from './controls.js';
import { hasTapped } from './device.js';

/** The side in pixels of a cell that is easy to tap, and of the smallest that a tap may edit. */
export const FINGER_CELL = 36;
export const SMALLEST_TAPPED_CELL = 24;
/** A finger rolls a little as it taps. */
const TAP_PIXELS = 10;

/**
 * A tap explains a cell, and two fingers pan and zoom. On a board in a page that is all, and one
 * finger that moves is left to scroll. In the editor it works the tool.
 */
export class Fingers {
  private readonly places = new Map<number, Point>();
  private gesture: 'tap' | 'drag' | 'pinch' = 'tap';
  private origin: Point = { x: 0, y: 0 };
  /** A pinch is measured from its beginning, so that the limits of zooming do not make it drift. */
  private pinchStart: { view: View; places: Point[] } | null = null;

  constructor(
    private readonly controls: Controls,
    private readonly viewNow: () => View,
    private readonly isInEditor: boolean,
  ) {}

  /** Nothing is edited yet, since a second finger may follow. */
  down(event: PointerEvent): void {
    this.origin = placeOf(event);
    this.places.set(event.pointerId, this.origin);
    this.gesture = this.places.size > 1 ? 'pinch' : 'tap';
    this.pinchStart = null;
    if (this.gesture === 'pinch') this.controls.abandon();
  }

  move(event: PointerEvent): void {
    const [before, place] = [this.places.get(event.pointerId), placeOf(event)];
    if (!before) return;
    if (this.places.size > 1 && this.pinchStart?.places.length !== this.places.size)
      this.pinchStart = { view: this.viewNow(), places: [...this.places.values()] };
    this.places.set(event.pointerId, place);
    if (this.pinchStart && this.places.size > 1)
      this.pinch(this.pinchStart.view, this.pinchStart.places);
    else if (this.gesture === 'drag') this.drag(before, place);
    else if (this.gesture === 'tap' && gapBetween(this.origin, place) > TAP_PIXELS) {
      this.gesture = 'drag';
      if (this.holdsTool) this.press(this.origin);
      this.drag(this.origin, place);
    }
  }

  up(event: PointerEvent): void {
    if (this.places.delete(event.pointerId) && this.gesture === 'tap') this.tap(this.origin);
    this.controls.release();
  }

  /** The browser cancels a finger when it turns out to be scrolling the page. */
  cancel(event: PointerEvent): void {
    this.places.delete(event.pointerId);
    this.controls.abandon();
  }

  private get holdsTool(): boolean {
    return this.isInEditor && this.controls.tool.value !== 'look';
  }

  private tap(place: Point): void {
    const { controls } = this;
    const view = this.viewNow();
    const cell = cellTouched(view, place);
    if (!cell) return;
    hasTapped.value = true;
    controls.tapped = cell;
    controls.forgetRefusal();
    controls.pointAt(cell);
    if (this.isInEditor && view.scale < SMALLEST_TAPPED_CELL)
      controls.camera.value = view.closeUp(cell, FINGER_CELL);
    else if (this.holdsTool) controls.press(cell);
  }

  private press(place: Point): void {
    const cell = cellTouched(this.viewNow(), place);
    if (cell) this.controls.press(cell);
  }

  private drag(from: Point, to: Point): void {
    const { controls } = this;
    const view = this.viewNow();
    if (controls.isEditing) {
      const cell = view.visibleCellNear(to);
      controls.pointAt(cell);
      controls.dragTo(cell);
    } else if (this.isInEditor) {
      controls.camera.value = view.moved(from, to);
    }
  }

  private pinch(view: View, [firstA, firstB]: Point[]): void {
    const [a, b] = this.places.values();
    const factor = (gapBetween(a, b) + 1) / (gapBetween(firstA, firstB) + 1);
    this.controls.camera.value = view.moved(middle(firstA, firstB), middle(a, b), factor);
  }
}

/** Browsers also hand a board the touches that land just outside it, and those touch no cell. */
function cellTouched(view: View, place: Point): Point | null {
  const cell = view.cellUnder(place);
  return contains(view.screen, place) && contains(view.map, cell) ? cell : null;
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
