import type { Point } from 'floodpath';
import { gapBetween } from '../model/plane.js';
import { contains } from '../model/world.js';
import { type View, placeOf } from './camera.js';
import type { Controls } from './controls.js';

const MAIN_BUTTON = 0;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 30;
/** How near to a start or goal a press must be to grab it, when cells are smaller than this. */
const GRAB_PIXELS = 8;

/** A mouse explains the cell that it is over. A drag edits, or else pans. */
export class Mouse {
  /** Where the mouse last was, while a button is down. */
  private held: Point | null = null;

  constructor(
    private readonly controls: Controls,
    private readonly viewNow: () => View,
    private readonly canEdit: boolean,
  ) {}

  down(event: PointerEvent): void {
    const view = this.viewNow();
    this.held = placeOf(event);
    const cell = this.markerNear(this.held) ?? view.cellUnder(this.held);
    if (!contains(view.map, cell)) return;
    this.controls.pointAt(cell);
    if (this.canEdit && event.button === MAIN_BUTTON) this.controls.press(cell);
  }

  move(event: PointerEvent): void {
    const { controls, held } = this;
    const place = placeOf(event);
    if (held) this.held = place;
    if (held && !controls.isEditing) controls.camera.value = this.viewNow().moved(held, place);
    const view = this.viewNow();
    const cell = view.cellUnder(place);
    controls.pointAt(cell);
    controls.dragTo(view.nearestCell(cell));
  }

  up(): void {
    this.held = null;
    this.controls.release();
  }

  cancel(): void {
    this.held = null;
    this.controls.abandon();
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const place = placeOf(event);
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    const factor = Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL);
    this.controls.camera.value = this.viewNow().moved(place, place, factor);
  }

  private markerNear(place: Point): Point | undefined {
    const { starts, goals } = this.controls.history.world.value;
    const view = this.viewNow();
    const gapTo = (marker: Point): number => gapBetween(view.centreOf(marker), place);
    const near = [...starts, ...goals].filter((marker) => gapTo(marker) < GRAB_PIXELS);
    return near.sort((a, b) => gapTo(a) - gapTo(b)).at(0);
  }
}
