/** What an input of a program may be. */
export type Value = number | boolean | string | readonly Value[];

/** Values for a program's constants in capitals, by name. The rest keep those in the file. */
export type Inputs = Readonly<Record<string, Value>>;

/** A way to read each variable in scope. Reading one that has no value yet throws. */
export type Scope = () => Record<string, () => unknown>;

/** What scripts/trace-programs.js makes of a file in `course/`. */
export interface TracedProgram {
  text: string;
  run: (
    inputs: Inputs,
    report: (line: number, functionName: string, scope: Scope) => void,
    console: { log: (...values: unknown[]) => void },
  ) => void;
}

/** A stack, a queue or the like, as the reader is shown it. */
export interface ListView {
  title: string;
  items: readonly string[];
  /** The item that will be taken next. */
  next?: number;
}

/** One of the course's programs, and how a lesson steps through it. */
export interface Program<Variables> {
  /** The name of its files, less the ending. */
  name: string;
  js: TracedProgram;
  /** The twins. They have the same inputs and comments, and print the same lines. */
  c?: string;
  py?: string;
  /** The Chinese for each comment. */
  comments: Readonly<Record<string, string>>;
  /** Text in the first line of each main loop. One turn of such a loop is one step. */
  mainLoops: readonly string[];
  /** Functions that run as part of the line that calls them. Arrow functions always do. */
  stepsOver?: readonly string[];
  /** Steps in a row that give the same `of` make a layer. Otherwise each step is its own. */
  layers?: {
    of: (variables: Variables) => number | undefined;
    noun: () => string;
    name: (layer: number) => string;
  };
  /** Shown after the plain variables: the entry of a table that is being worked on, say. */
  watch?: (variables: Variables) => (readonly [expression: string, value: unknown])[];
  lists: (variables: Variables) => ListView[];
}
