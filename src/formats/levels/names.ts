import { quote } from '../wording.js';

const MAX_LISTED = 16;

const WALL_NAME =
  /^(is )?(walls?|collisions?|colliders?|collides?|collidable|solids?|obstacles?|blocked|blocking|impassable|墙|墙壁|碰撞|障碍物?)( ?(layer|tiles?|层))?$/;
const OPEN_NAME = /^(is )?(walkable|passable)$/;
const FLOOR_WORD = /\b(floors?|paths?|roads?|grass|bridges?|ladders?|doors?|walkable|passable)\b/;

/** "PlayerStart_2" gives "player start 2". */
export function wordsOf(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .toLowerCase();
}

export const meansWall = (name: string): boolean => WALL_NAME.test(wordsOf(name));
export const meansOpen = (name: string): boolean => OPEN_NAME.test(wordsOf(name));
export const suggestsFloor = (name: string): boolean => FLOOR_WORD.test(wordsOf(name));
export const suggestsWall = (name: string): boolean => wordsOf(name).split(' ').some(meansWall);

/** A layer's name without its groups. */
export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** The items that have this name or, if there are none, have it in another case. */
export function findNamed<Item>(
  items: readonly Item[],
  wanted: string,
  namesOf: (item: Item) => readonly (string | undefined)[],
): Item[] {
  const exact = items.filter((item) => namesOf(item).includes(wanted));
  if (exact.length > 0) return exact;
  // Messages cut long names short, and a name should work as it is shown.
  if (wanted.endsWith('…')) {
    return items.filter((item) =>
      namesOf(item).some((name) => name?.startsWith(wanted.slice(0, -1))),
    );
  }
  const lower = wanted.toLowerCase();
  return items.filter((item) => namesOf(item).some((name) => name?.toLowerCase() === lower));
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** The first few of many, without repeats. */
export function listed(items: readonly string[], most = MAX_LISTED): string {
  const all = unique(items);
  const more = all.length > most ? ` and ${all.length - most} more` : '';
  return all.length === 0 ? 'none' : all.slice(0, most).join(', ') + more;
}

export function listNames(items: readonly { name: string }[]): string {
  return listed(items.map(({ name }) => quote(name)));
}

/** "layer 'A'" or "layers 'A', 'B'". */
export function listLayers(layers: readonly { name: string }[]): string {
  return `layer${layers.length === 1 ? '' : 's'} ${listNames(layers)}`;
}
