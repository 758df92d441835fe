// Test runners, spread and structuredClone see only an object's own enumerable properties, and
// console.log does not call getters. This makes them all see what a result holds.

/** The key of a getter for what an object holds, where no public property shows it. */
export const CONTENTS = Symbol('contents');

type Inspect = (value: unknown, options: object) => string;

/** Returns a function that gives an instance the getters `keys` of its class as its own. */
export function valueSemantics(
  { name, prototype }: { name: string; prototype: object },
  keys: readonly (string | symbol)[],
): (instance: object) => void {
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
    value(this: { [CONTENTS]?: object }, depth: number, options: object, inspect: Inspect): string {
      const { [CONTENTS]: contents, ...properties } = this;
      return `${name} ${inspect({ ...properties, ...contents }, { ...options, depth })}`;
    },
  });
  const getters = keys.map((key) => ({
    ...Object.getOwnPropertyDescriptor(prototype, key),
    enumerable: true,
  }));
  return (instance) => {
    for (let index = 0; index < keys.length; index++) {
      Object.defineProperty(instance, keys[index], getters[index]);
    }
  };
}
