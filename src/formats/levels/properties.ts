import { quote } from '../wording.js';
import { valuesIn } from './cells.js';
import { findNamed, listed, meansOpen, meansWall } from './names.js';
import type { Request } from './request.js';
import type { Layer, LayerValue } from './types.js';
import { requireMeanings } from './values.js';

/** The property given to a tile that has shapes from Tiled's collision editor. */
export const HAS_SHAPE = 'collision-shape';

const TRUE = /^(true|yes|1)$/i;
const FALSE = /^(false|no|0|)$/i;

export interface Setting extends LayerValue {
  text: string;
}

/** Each property of the tiles in use, with what each tile sets it to. */
export function propertiesIn(layers: readonly Layer[]): Map<string, Setting[]> {
  const found = new Map<string, Setting[]>();
  for (const { layer, value } of valuesIn(layers)) {
    const own = layer.meanings.get(value)?.properties ?? [];
    for (const [name, text] of new Map([...layer.properties, ...own])) {
      const settings = found.get(name) ?? [];
      found.set(name, settings);
      settings.push({ layer, value, text: text.trim() });
    }
  }
  return found;
}

export const isTrue = ({ text }: Setting): boolean => TRUE.test(text);
export const isFalse = ({ text }: Setting): boolean => FALSE.test(text);
export const isBoolean = (setting: Setting): boolean => isTrue(setting) || isFalse(setting);

/** Whether a property, as it is set, is a sign of a wall. */
export function saysWall(name: string, text: string): boolean {
  const member = name.slice(name.lastIndexOf('.') + 1);
  if (meansOpen(member)) return FALSE.test(text);
  return (name === HAS_SHAPE || meansWall(member)) && TRUE.test(text);
}

/** The tiles that `NAME` or `NAME=VALUE` picks. */
export function tilesWith(request: Request, test: string): LayerValue[] {
  const [name, ...rest] = test.split('=');
  const settings = settingsOf(request, name);
  if (rest.length === 0) {
    const odd = settings.find((setting) => !isBoolean(setting));
    if (!odd) return settings.filter(isTrue);
    throw request.source.error(
      `${describe(name, odd)}, not true or false; give \`wallProperty\` a value, as in ${quote(`${name}=${odd.text}`)}`,
    );
  }
  const wanted = rest.join('=');
  if (TRUE.test(wanted) && settings.every(isBoolean)) return settings.filter(isTrue);
  if (FALSE.test(wanted) && settings.every(isBoolean)) return settings.filter(isFalse);
  const found = findNamed(settings, wanted, ({ text }) => [text]);
  if (found.length > 0) return found;
  const known = listed(settings.map(({ text }) => quote(text)));
  throw request.source.error(`property ${quote(name)} is never ${quote(wanted)}; it is ${known}`);
}

export function tileCosts(request: Request, name: string): (LayerValue & { cost: number })[] {
  return settingsOf(request, name).map((setting) => {
    const cost = Number(setting.text);
    if (cost > 0) return { ...setting, cost };
    throw request.source.error(`${describe(name, setting)}, but a cost is a number above 0`);
  });
}

function settingsOf(request: Request, wanted: string): Setting[] {
  requireMeanings(request);
  const properties = [...propertiesIn(request.layers)];
  const found = findNamed(properties, wanted, ([name]) => [name]);
  if (found.length > 0) return found.flatMap(([, settings]) => settings);
  const known = listed(properties.map(([name]) => quote(name)));
  throw request.source.error(
    `no tile in the layers read has the property ${quote(wanted)}; they have ${known}`,
  );
}

function describe(name: string, { value, text }: Setting): string {
  return `property ${quote(name)} of tile ${value} is ${quote(text)}`;
}
