import type { ComponentChildren, VNode } from 'preact';
import { showValue } from '../board/readouts.js';
import { TermLink } from './term-link.js';

/**
 * A paragraph from a template. Each value is marked as live, because it changes with the map. In
 * the fixed text:
 *
 * - *stars* stress a word, though the star of A* is left as it is;
 * - [brackets] mark code, which may hold brackets itself, as [dist[y][x]] does;
 * - {relaxation} is a term of the glossary, and {relaxation|relaxes} the same in other words;
 * - <#/check|these words> link to another page;
 * - "(s)" follows the value before it.
 */
export function p(fixed: TemplateStringsArray, ...values: (string | number)[]): VNode {
  return <p>{filled(fixed, values)}</p>;
}

/** An item of a list, from such a template. */
export function li(fixed: TemplateStringsArray, ...values: (string | number)[]): VNode {
  return <li>{filled(fixed, values)}</li>;
}

const MARKUP =
  /((?<!\bA)\*.+?(?<!\bA)\*|\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])+\]|\{[a-z-]+(?:\|.+?)?\}|<#\/.*?\|.+?>)/;

function filled(fixed: TemplateStringsArray, values: (string | number)[]): ComponentChildren {
  return fixed.map((text, index) => (
    <>
      {text
        .replace('(s)', values[index - 1] === 1 ? '' : 's')
        .split(MARKUP)
        .map((piece, place) => (place % 2 === 0 ? piece : markedUp(piece)))}
      {index < values.length && <span class="live">{showValue(values[index])}</span>}
    </>
  ));
}

function markedUp(piece: string): VNode {
  const inside = piece.slice(1, -1);
  if (piece.startsWith('*')) return <strong>{inside}</strong>;
  if (piece.startsWith('[')) return <code>{inside}</code>;
  const [target, ...words] = inside.split('|');
  if (piece.startsWith('<')) return <a href={target}>{words}</a>;
  return <TermLink id={target} words={words.at(0)} />;
}
