// Tiled saves the same data as XML or JSON. XML is put in the JSON's shape, so one reader serves both.
import type { XmlElement } from '@rgrove/parse-xml';
import { parseJson } from '../levels/json.js';
import type { Source } from '../source.js';
import { RUN_OF_CELLS, childOf, childrenOf, isXml, parseRoot } from './xml.js';

type Fields = Record<string, unknown>;

const NUMBERS = new Set(
  'x y width height tilewidth tileheight hexsidelength offsetx offsety rotation firstgid gid id'.split(
    ' ',
  ),
);
const BOOLEANS = new Set(['visible', 'infinite']);
const TRUTH = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** A map, a tileset or a template, not yet checked. */
export function parseDocument(source: Source): unknown {
  if (!isXml(source)) return parseJson(source);
  const root = parseRoot(source);
  if (root.name === 'tileset') return { ...tileset(root), type: root.name };
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  if (root.name === 'template') {
    return {
      type: root.name,
      tileset: tilesets.at(0),
      object: childrenOf(root, 'object').map(object).at(0),
    };
  }
  return { ...fields(root), type: root.name, tilesets, layers: layers(root) };
}

/** Text that is not what it should be stays text, for the schema to refuse. */
function fields(element: XmlElement): Fields {
  const entries = Object.entries(element.attributes).map(([name, text]): [string, unknown] => {
    if (BOOLEANS.has(name)) return [name, TRUTH.get(text) ?? text];
    return [name, NUMBERS.has(name) ? toNumber(text) : text];
  });
  const properties = childrenOf(childOf(element, 'properties'), 'property').map(property);
  return { ...Object.fromEntries(entries), properties };
}

function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function property(element: XmlElement): Fields {
  const { name, type, value } = element.attributes as Partial<Record<string, string>>;
  if (type !== 'class') return { name, value: value ?? element.text };
  const members = childrenOf(childOf(element, 'properties'), 'property').map(property);
  return { name, value: Object.fromEntries(members.map((one) => [String(one.name), one.value])) };
}

function tileset(element: XmlElement): Fields {
  const tiles = childrenOf(element, 'tile').map((tile) => {
    const image = childrenOf(tile, 'image').map(fields).at(0);
    const objects = childrenOf(childOf(tile, 'objectgroup'), 'object').map(object);
    const size = { imagewidth: image?.width, imageheight: image?.height };
    return { ...fields(tile), ...size, objectgroup: { objects } };
  });
  const tileoffset = childrenOf(element, 'tileoffset').map(fields).at(0);
  return { ...fields(element), tileoffset, tiles };
}

function layers(parent: XmlElement): Fields[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => ({
      ...fields(element),
      ...layerData(childOf(element, 'data')),
      type: LAYER_TYPES.get(element.name),
      layers: layers(element),
      objects: childrenOf(element, 'object').map(object),
    }));
}

function layerData(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes as Partial<Record<string, string>>;
  const cells = (holder: XmlElement): string =>
    encoding ? holder.text : childrenOf(holder).map(asCsv).join('');
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...fields(chunk),
    data: cells(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cells(data) }) };
}

/** Cells that are written an element each. */
function asCsv({ name, attributes, text }: XmlElement): string {
  if (name === 'tile') return `${'gid' in attributes ? attributes.gid : 0},`;
  return name === RUN_OF_CELLS ? text : '';
}

function object(element: XmlElement): Fields {
  const [polygon, polyline] = ['polygon', 'polyline'].map((name) => {
    const attributes = childOf(element, name)?.attributes as
      Partial<Record<string, string>> | undefined;
    return attributes?.points?.match(/\S+/g)?.map((pair) => {
      const [x, y] = pair.split(',').map(toNumber);
      return { x, y };
    });
  });
  return { ...fields(element), polygon, polyline, ellipse: childOf(element, 'ellipse') && true };
}
