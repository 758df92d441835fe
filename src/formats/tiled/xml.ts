import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { MAX_NESTING } from '../limits.js';
import type { Source } from '../source.js';
import { printable } from '../wording.js';

/** Each element takes some hundred bytes of memory, however short it is in the file. */
const MAX_TAGS = 200_000;
/** Attributes and entities are slow to parse too. */
const MAX_ATTRIBUTES = 1_000_000;
/** Tiled's oldest encoding has an element for each cell, and so far more than any other. */
const CELL = /<tile(?: gid="(\d{1,10})")? ?\/>/g;
const CELLS = new RegExp(`(?:${CELL.source}\\s*){1,4096}`, 'g');
/** Stands for up to 4,096 of those elements, and holds their gids as CSV. */
export const RUN_OF_CELLS = 'run-of-cells';
const MAX_CAUSE_SHOWN = 80;
const TOO_DEEP = `elements nest too deeply; the limit is ${MAX_NESTING}`;

export function isXml({ text }: Source): boolean {
  return /^\s*</.test(text);
}

export function parseRoot(source: Source): XmlElement {
  // The line breaks stay, so that errors have the right line.
  const text = source.text.replace(CELLS, (run) => {
    const csv = run.replace(CELL, (_, gid?: string) => `${gid ?? 0},`);
    return `<${RUN_OF_CELLS}>${csv}</${RUN_OF_CELLS}>`;
  });
  if (hasMoreThan(MAX_TAGS, /<(?!\/)/g, text)) {
    throw source.error(`the file has too many tags; the limit is ${MAX_TAGS}, besides cells`);
  }
  if (hasMoreThan(MAX_ATTRIBUTES, /=\s*["']|&/g, text)) {
    throw source.error(
      `the file has too many attributes and entities; the limit is ${MAX_ATTRIBUTES}`,
    );
  }
  const root = parse(source, text);
  if (!root) throw source.error('the file has no XML element');
  if (isDeeperThan(MAX_NESTING, root)) throw source.error(TOO_DEEP);
  return root;
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

export function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name).at(0);
}

function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count > most;
}

function parse(source: Source, text: string): XmlElement | null {
  // XML allows nothing before its declaration, but pasted text often starts with a blank line.
  const start = Math.max(0, text.search(/\S/));
  try {
    return parseXml(text.slice(start)).root;
  } catch (error) {
    // The parser recurses, so its only other failure is a full stack.
    if (!(error instanceof XmlError)) throw source.error(TOO_DEEP);
    const cause = printable(error.message.split(' (line ')[0].slice(0, MAX_CAUSE_SHOWN));
    const number = error.line + text.slice(0, start).replace(/[^\n]/g, '').length;
    throw source.error(`the file is not valid XML: ${cause}`, { number, text: '' });
  }
}

function isDeeperThan(depth: number, element: XmlElement): boolean {
  return depth === 0 || childrenOf(element).some((child) => isDeeperThan(depth - 1, child));
}
