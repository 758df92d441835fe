// Reads the map that a page has stored, with none of the site's own code.
import { inflateSync } from 'node:zlib';
import { expect } from 'vitest';

/** Null while nothing has been edited. */
export async function storedMap(page, key) {
  const text = await page.evaluate((name) => localStorage.getItem(`floodpath.${name}`), key);
  if (text === null) return null;
  const bytes = inflateSync(Buffer.from(text.slice(2), 'base64url'));
  const end = bytes.indexOf('\n');
  const { width, height, starts, goals } = JSON.parse(String(bytes.subarray(0, end)));
  const costs = [...bytes.subarray(end + 1)];
  const pairs = (points) => points.map(({ x, y, z }) => (z === undefined ? [x, y] : [x, y, z]));
  return { width, height, costs, starts: pairs(starts), goals: pairs(goals) };
}

/** Waits until each `[x, y]` or `[x, y, z]` has this cost, where 0 is a wall. */
export function expectCost(page, key, cost, ...cells) {
  const costsNow = async () => {
    const map = await storedMap(page, key);
    return cells.map(([x, y, z = 0]) => map?.costs[(z * map.height + y) * map.width + x]);
  };
  return expect.poll(costsNow).toEqual(cells.map(() => cost));
}

export function expectMarkers(page, key, markers) {
  return expect.poll(() => storedMap(page, key)).toMatchObject(markers);
}

/** Waits until an edit to a link's map is stored. */
export function expectStoredForTab(page, key) {
  const keys = () => page.evaluate(() => Object.keys(sessionStorage).join());
  return expect.poll(keys).toContain(`${key}?map=`);
}
