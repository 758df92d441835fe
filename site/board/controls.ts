import { signal } from '@preact/signals';
import type { Point } from 'floodpath';
import { type Outcome, type Refusal, type Stroke, type Tool, beginStroke } from '../model/tools.js';
import { contains } from '../model/world.js';
import type { History } from '../workspace/history.js';
import { WHOLE_MAP } from './camera.js';

/** What the reader holds over a map. Boards that share one of these move together. */
export class Controls {
  readonly camera = signal(WHOLE_MAP);
  readonly tool;
  /** The cell that a finger last tapped, which is where the editor opens. */
  tapped: Point | null = null;
  private readonly pointed = signal<Point | null>(null);
  private readonly refused = signal<Outcome | null>(null);
  private stroke: Stroke | null = null;

  constructor(
    readonly history: History,
    tool: Tool,
  ) {
    this.tool = signal(tool);
  }

  /** The cell under the pointer or the keyboard's cursor. */
  get cursor(): Point | null {
    const point = this.pointed.value;
    return point && contains(this.history.world.value, point) ? point : null;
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
    if (before?.x !== point?.x || before?.y !== point?.y) this.pointed.value = point;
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
