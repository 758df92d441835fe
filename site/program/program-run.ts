import type { Playable } from '../figure/timeline.js';
import type { Inputs, Program, Scope } from './program.js';

/** A program as it stands just after one of its lines. */
export interface Moment<Variables> {
  run: ProgramRun<Variables>;
  /** How many lines have run, which tells one moment of a run from another. */
  time: number;
  line: number;
  /** Those in scope at the line. */
  variables: Variables;
  printed: readonly string[];
  isOver: boolean;
}

/** Thrown into a program to stop it where it stands. */
const PAUSE = new Error('Paused.');

/**
 * One run of a program. Nothing is stored of its variables: to show a moment, the program runs again
 * from the top and is stopped there, which takes a millisecond or two on a lesson's map.
 */
export class ProgramRun<Variables> implements Playable {
  readonly end: Moment<Variables>;
  readonly layerEnds: number[] = [];
  /** How many lines have run when each step is done. Step 0 is the setting up. */
  private readonly stepEnds: number[] = [];
  private readonly layerNumbers: number[] = [];
  private readonly loopLines: readonly number[];
  private latest: Moment<Variables>;

  constructor(
    readonly program: Program<Variables>,
    readonly inputs: Inputs,
  ) {
    this.loopLines = program.mainLoops.map((opening) => lineWith(program, opening));
    this.latest = this.end = this.runFor(Infinity, (time, scope) => {
      const step = this.stepEnds.push(time) - 1;
      if (step > 0) this.addToLayer(step, program.layers ? program.layers.of(scope()) : step);
    });
  }

  get stepCount(): number {
    return this.stepEnds.length - 1;
  }

  readonly layerNoun = (): string | undefined => this.program.layers?.noun();

  readonly layerName = (index: number): string | undefined =>
    this.program.layers?.name(this.layerNumbers[index]);

  /** How many lines it takes to get from `step` to the next. */
  linesAfter(step: number): number {
    return step < this.stepCount ? this.stepEnds[step + 1] - this.stepEnds[step] : 0;
  }

  /** The moment after so many whole steps and so many more lines. */
  at(step: number, lines = 0): Moment<Variables> {
    if (step >= this.stepCount) return this.end;
    const time = this.stepEnds[step] + Math.min(lines, this.linesAfter(step) - 1);
    if (time !== this.latest.time) this.latest = this.runFor(time);
    return this.latest;
  }

  /** What `read` finds after the setting up and after each step. It must copy what it keeps. */
  everyStep<Finding>(read: (variables: Variables) => Finding): Finding[] {
    const findings: Finding[] = [];
    this.runFor(Infinity, (_, variables) => findings.push(read(variables())));
    return findings;
  }

  /** A step that is in no layer, such as the reading back of the path, joins the one before. */
  private addToLayer(step: number, layer: number | undefined): void {
    const last = this.layerNumbers.at(-1);
    if (last !== undefined && (layer ?? last) === last) this.layerEnds.pop();
    else this.layerNumbers.push(layer ?? 0);
    this.layerEnds.push(step);
  }

  private runFor(
    mostLines: number,
    afterStep?: (time: number, variables: () => Variables) => void,
  ): Moment<Variables> {
    const { js, stepsOver = [] } = this.program;
    const printed: string[] = [];
    let [time, line, isOver] = [0, 0, false];
    let scope: Scope = () => ({});
    const variables = (): Variables => valuesIn(scope) as Variables;
    const report = (nextLine: number, functionName: string, nextScope: Scope): void => {
      if (stepsOver.includes(functionName)) return;
      if (time === mostLines) throw PAUSE;
      if (this.loopLines.includes(nextLine)) afterStep?.(time, variables);
      time++;
      line = nextLine;
      scope = nextScope;
    };
    try {
      js.run(this.inputs, report, { log: (...values) => printed.push(values.join(' ')) });
      afterStep?.(time, variables);
      isOver = true;
    } catch (error) {
      if (error !== PAUSE) throw error;
    }
    return { run: this, time, line, variables: variables(), printed, isOver };
  }
}

function lineWith({ name, js }: Pick<Program<never>, 'name' | 'js'>, text: string): number {
  const index = js.text.split('\n').findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${name}.js has no '${text}'.`);
  return index + 1;
}

function valuesIn(scope: Scope): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(scope())) {
    try {
      values[name] = read();
    } catch {
      // The program has not come to its declaration yet.
    }
  }
  return values;
}
