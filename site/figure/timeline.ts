import { batch, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';

/** What a timeline needs to know of a run. */
export interface Playable {
  stepCount: number;
  /** The times at which a layer is complete, rising. */
  layerEnds: readonly number[] | Int32Array;
  /** For the buttons, where "layer" is not the word for it. */
  layerNoun?: () => string | undefined;
  /** Where its count from 1 is not the way to name one. */
  layerName?: (index: number) => string | undefined;
  /** How many lines of a program lead from this step to the next. */
  linesAfter?: (step: number) => number;
}

/** Later than any step, so that a finished search stays finished when the map changes. */
const END = Infinity;

/** A position in one or more recordings, and the means of moving it. */
export class Timeline {
  readonly isPlaying = signal(false);
  readonly stepsPerSecond;
  recordings: readonly Playable[] = [];
  private readonly position = signal(END);
  private readonly linesIntoStep = signal(0);

  constructor(stepsPerSecond: number) {
    this.stepsPerSecond = signal(stepsPerSecond);
  }

  get length(): number {
    return Math.max(0, ...this.recordings.map(({ stepCount }) => stepCount));
  }

  get time(): number {
    return Math.min(this.position.value, this.length);
  }

  /** How many lines of the next step have run. */
  get lines(): number {
    return Math.max(0, Math.min(this.linesIntoStep.value, this.linesAfter(this.time) - 1));
  }

  get isAtStart(): boolean {
    return this.time === 0 && this.lines === 0;
  }

  /** The layer of the latest step, in the first recording that has got so far. */
  get layer(): { recording: Playable; index: number } | null {
    const time = this.time + Math.sign(this.lines);
    const recording = this.recordings.find(({ stepCount }) => stepCount >= time);
    const index = recording?.layerEnds.findIndex((end) => end >= time) ?? -1;
    return recording && time > 0 && index >= 0 ? { recording, index } : null;
  }

  seek(time: number, lines = 0): void {
    this.isPlaying.value = false;
    this.moveTo(time, lines);
  }

  rewind(): void {
    this.seek(0);
  }

  step(): void {
    this.seek(this.time === this.length ? 0 : this.time + 1);
  }

  stepBack(): void {
    this.seek(this.lines > 0 ? this.time : this.time - 1);
  }

  nextLine(): void {
    if (this.lines + 1 < this.linesAfter(this.time)) this.seek(this.time, this.lines + 1);
    else this.step();
  }

  lineBack(): void {
    if (this.lines > 0) this.seek(this.time, this.lines - 1);
    else if (this.time > 0) this.seek(this.time - 1, this.linesAfter(this.time - 1) - 1);
  }

  /** Follows the layers of the first recording that is still running. */
  nextLayer(): void {
    const { time } = this;
    const running = this.recordings.find(({ stepCount }) => stepCount > time);
    this.seek(running?.layerEnds.find((end) => end > time) ?? 0);
  }

  layerBack(): void {
    const { layer } = this;
    this.seek(layer && layer.index > 0 ? layer.recording.layerEnds[layer.index - 1] : 0);
  }

  playOrPause(): void {
    if (!this.isPlaying.value && this.time === this.length) this.moveTo(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Advances with the clock. Returns a function that stops it. */
  run(): () => void {
    let last = performance.now();
    let owed = 0;
    const tick = (now: number): void => {
      // The limit keeps a page that was hidden from leaping ahead when it returns.
      owed += (Math.min(Math.max(now - last, 0), 250) / 1000) * this.stepsPerSecond.value;
      last = now;
      this.moveTo(this.time + Math.floor(owed));
      owed %= 1;
      if (this.position.value === END) this.isPlaying.value = false;
      else request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => {
      cancelAnimationFrame(request);
    };
  }

  private linesAfter(step: number): number {
    return this.recordings.at(0)?.linesAfter?.(step) ?? 1;
  }

  private moveTo(time: number, lines = 0): void {
    batch(() => {
      this.position.value = time >= this.length ? END : Math.max(time, 0);
      this.linesIntoStep.value = lines;
    });
  }
}

export function useTimeline(recordings: readonly Playable[], stepsPerSecond: number): Timeline {
  const timeline = useMemo(() => new Timeline(stepsPerSecond), []);
  timeline.recordings = recordings;
  const isPlaying = timeline.isPlaying.value;
  useEffect(() => (isPlaying ? timeline.run() : undefined), [isPlaying]);
  return timeline;
}
