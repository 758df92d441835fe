/** A copy of `array` with twice the room. */
export function doubled<Items extends Int32Array | Float64Array | Uint8Array>(array: Items): Items {
  const Kind = array.constructor as new (length: number) => Items;
  const bigger = new Kind(2 * array.length);
  bigger.set(array);
  return bigger;
}
