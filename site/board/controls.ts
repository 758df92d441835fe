import { signal } from '@preact/signals';
import type { Point } from 'floodpath';
import { type Outcome, type Refusal, type Stroke, type Tool, beginStroke } from '../model/tools.js';
import { type Size, contains, floorsOf, isSamePoint } from '../model/world.js';
import type { History } from '../workspace/history.js';
import { View, WHOLE_MAP } from './camera.js';

/** What the reader holds over a map. Boards that share one of these move together. */
export class Controls {
  readonly camera = signal(WHOLE_MAP);
  readonly tool;
  /** The cell that a finger last tapped, which is where the editor opens. */
  tapped: Point | null = null;
  private readonly chosenFloor = signal<number | null>(null);
  private readonly pointed = signal<Point | null>(null);
  private readonly refused = signal<Outcome | null>(null);
  private stroke: Stroke | null = null;

  constructor(
    readonly history: History,
    tool: Tool,
  ) {
    this.tool = signal(tool);
  }

  /** The one floor that is shown, or null while they all are. */
  get floor(): number | null {
    const [chosen, floors] = [this.chosenFloor.value, floorsOf(this.history.world.value)];
    return chosen === null || floors === 1 ? null : Math.min(chosen, floors - 1);
  }

  /** Going from one floor to another keeps the camera, so the cells above and below stay in place. */
  showFloor(floor: number | null): void {
    if ((floor === null) !== (this.floor === null)) this.camera.value = WHOLE_MAP;
    this.chosenFloor.value = floor;
  }

  viewOn(screen: Size): View {
    return new View(this.history.world.value, screen, this.camera.value, this.floor);
  }

  /** The cell under the pointer or the keyboard's cursor. */
  get cursor(): Point | null {
    const point = this.pointed.value;
    const isShown = this.floor === null || point?.z === this.floor;
    return point && isShown && contains(this.history.world.value, point) ? point : null;
  }

  get isEditing(): boolean {
    return this.stroke !== null;
  }

  /** Why the last stroke fell short, until the map changes or the reader moves on. */
  get refusal(): Refusal | undefined {
    const refused = this.refused.value;
    return refused?.world === this.history.world.value ? refused.refusal : undefined;
  }

  forgetRefusal(): void {
    this.refused.value = null;
  }

  pointAt(point: Point | null): void {
    const before = this.pointed.peek();
    if (!before || !point || !isSamePoint(before, point)) this.pointed.value = point;
    if (point === null) this.forgetRefusal();
  }

  /** Starts a stroke, unless the tool does not edit this cell. */
  press(point: Point, tool = this.tool.value): void {
    this.forgetRefusal();
    this.stroke = beginStroke(this.history.world.value, tool, point);
    this.dragTo(point);
  }

  dragTo(point: Point): void {
    const { history, stroke } = this;
    if (stroke) history.change(stroke.extend(history.world.value, point), stroke);
  }

  release(): void {
    const { history, stroke } = this;
    if (!stroke) return;
    this.stroke = null;
    const outcome = stroke.finish(history.world.value);
    history.change(outcome.world, stroke);
    if (outcome.refusal) this.refused.value = outcome;
  }

  abandon(): void {
    if (this.stroke) this.history.abandon(this.stroke);
    this.stroke = null;
  }
}
