// Readers name options and give choices as data. Here they become flags.
import { isAboutEnds, withChoices } from '../formats/doubts.js';
import { type Doubt, FormatError, type LoadedMap, type ReadMapOptions } from '../formats/index.js';
import { isReadOption } from '../formats/read-options.js';
import type { Point } from '../queries/index.js';
import type { Axes } from './points.js';

const IRREGULAR: Partial<Record<string, string>> = { layers: 'layer', starts: 'from', goals: 'to' };

/** The error, with flags in place of the options that it names or offers. */
export function errorInFlags(error: FormatError, file: string): FormatError {
  const { doubt, line, message } = error;
  if (!doubt) return new FormatError(namesInFlags(message));
  return new FormatError(namesInFlags(offer(doubt)), { file, line });
}

/**
 * The map, whose `reading` and `whyNoMarkers` now give the flags that would settle each doubt. With
 * `hasEnds`, the user has settled those about the start and the goal.
 */
export function mapInFlags(map: LoadedMap, axes: Axes, hasEnds: boolean): LoadedMap {
  const { reading, whyNoMarkers, doubts = [] } = map;
  const word = (text: string, doubt: Doubt): string =>
    hasEnds && isAboutEnds(doubt)
      ? text.replace(`; ${doubt.message}`, '')
      : text.replace(doubt.message, () => offer(doubt, axes));
  const worded = (plain: string): string => namesInFlags(doubts.reduce(word, plain));
  return { ...map, reading: worded(reading), whyNoMarkers: whyNoMarkers && worded(whyNoMarkers) };
}

/** Without a map, and so without `axes`, points are the grid's own. */
function offer(doubt: Doubt, axes?: Axes): string {
  return withChoices(doubt, (options) => flagsOf(options, axes));
}

function namesInFlags(text: string): string {
  return text.replace(/`(\w+)`/g, (whole, name: string) =>
    isReadOption(name) ? flagOf(name) : whole,
  );
}

function flagOf(option: string): string {
  return `--${IRREGULAR[option] ?? option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

function flagsOf(options: ReadMapOptions, axes?: Axes): string {
  const show = (point: Point): string => axes?.show(point).slice(1, -1) ?? `${point.x},${point.y}`;
  const argumentOf = (value: string | number | Point): string =>
    typeof value === 'object' ? show(value) : forShell(String(value));
  return Object.entries(options)
    .flatMap(([name, value]: [string, unknown]) => {
      const flag = flagOf(name);
      if (value === true) return flag;
      if (value === false || value === undefined) return `without ${flag}`;
      if (name !== 'cost')
        return [value as string | Point].flat().map((each) => `${flag} ${argumentOf(each)}`);
      const costs = Object.entries(options.cost ?? {});
      return costs.map(([each, cost]) => `${flag} ${argumentOf(each)}=${cost}`);
    })
    .join(' ');
}

/** In quotes where a shell needs them. */
function forShell(text: string): string {
  if (/^[\w.+-]+$/.test(text)) return text;
  if (text.includes("'") && !/["$`\\!]/.test(text)) return `"${text}"`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}
