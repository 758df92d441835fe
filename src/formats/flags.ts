// Readers name options and give choices as data. Here they become flags: for the command line, and
// for the messages in which released programs may look for them.
import type { Point } from '../queries/index.js';
import { type Doubt, type ReadingChoice, withChoices } from './doubts.js';
import { isReadOption } from './read-options.js';
import { quote } from './wording.js';

type ShowPoint = (point: Point) => string;

const IRREGULAR: Partial<Record<string, string>> = { layers: 'layer', starts: 'from', goals: 'to' };

/** Puts a flag in the place of each option that is named in backticks. */
export function namesInFlags(text: string): string {
  return text.replace(/`(\w+)`/g, (whole, name: string) =>
    isReadOption(name) ? flagOf(name) : whole,
  );
}

/** A doubt's message, with the flags for each choice. */
export function doubtInFlags(
  doubt: Doubt,
  showPoint: ShowPoint = ({ x, y }): string => `${x},${y}`,
): string {
  const text = namesInFlags(withChoices(doubt, (choice) => flagsOf(choice, showPoint)));
  // A label such as "counted from 1" would seem to describe the flags, which always count from 0.
  return doubt.kind === 'endpoint-base' ? text.replace(/\(counted (from \d)\)/g, 'if $1') : text;
}

function flagOf(option: string): string {
  return `--${IRREGULAR[option] ?? option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

function flagsOf({ label, options }: ReadingChoice, showPoint: ShowPoint): string {
  const argumentOf = (value: string | number | Point): string => {
    if (typeof value === 'object') return showPoint(value);
    const text = String(value);
    // A name that the label quotes comes from the file, and is quoted here too.
    return /^[\w.+-]+$/.test(text) && !label.includes(quote(text)) ? text : forShell(text);
  };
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

/** As `quote`, but it survives being pasted into a shell. */
function forShell(text: string): string {
  const shown = quote(text).slice(1, -1);
  if (shown.includes("'") && !/["$`\\!]/.test(shown)) return `"${shown}"`;
  return `'${shown.replaceAll("'", "'\\''")}'`;
}
