import type { Point } from '../../queries/index.js';
import { CellBudget, cellsFromList, checkCell } from '../levels/cells.js';
import { openExternal, resolvePath } from '../levels/external.js';
import { parseJson } from '../levels/json.js';
import { checkShape } from '../levels/shape.js';
import type { Layer, Level, Meaning } from '../levels/types.js';
import type { Source } from '../source.js';
import type { LevelOptions } from '../options.js';
import { quote } from '../wording.js';
import { readEntities } from './entities.js';
import type { ListedLevel } from './project.js';
import {
  type Definitions,
  type RawLayer,
  layerSchema,
  levelSchema,
  sparseCellSchema,
} from './schema.js';

const KINDS = new Map([
  ['Entities', 'an entity layer'],
  ['Tiles', 'a tile layer'],
  ['AutoLayer', 'an auto-layer'],
]);

export function parseLevel(
  project: Source,
  options: LevelOptions,
  definitions: Definitions,
  level: ListedLevel,
): Level {
  const { source, instances } = openLevel(project, options, level);
  // LDtk lists the top layer first.
  const all = instances.map((data) => checkShape(source, 'a layer', layerSchema, data)).reverse();
  const intGrids = all.filter(({ __type }) => __type === 'IntGrid');
  const budget = new CellBudget(source);
  for (const { __cWid, __cHei } of intGrids) budget.spend(__cWid, __cHei);
  return {
    format: 'ldtk',
    title: `LDtk level ${quote(level.name)}`,
    layers: intGrids.map((raw) => readIntGrid(budget, definitions, raw)),
    otherLayers: all
      .filter(({ __type }) => __type !== 'IntGrid')
      .map((raw) => ({
        name: raw.__identifier,
        labels: [raw.__identifier],
        kind: KINDS.get(raw.__type) ?? 'an unknown kind of layer',
      })),
    things: all.flatMap((raw) => readEntities(source, definitions, raw, offsetOf(raw))),
  };
}

function openLevel(
  project: Source,
  options: LevelOptions,
  { name, layerInstances, externalRelPath }: ListedLevel,
): { source: Source; instances: unknown[] } {
  if (layerInstances) return { source: project, instances: layerInstances };
  if (!externalRelPath) throw project.error(`level ${quote(name)} has no layers`);
  const source = openExternal(project, options, 'level file', resolvePath(externalRelPath));
  const instances = checkShape(source, 'the level', levelSchema, parseJson(source)).layerInstances;
  if (!instances) throw source.error(`level ${quote(name)} has no layers`);
  return { source, instances };
}

function offsetOf(raw: RawLayer): Point {
  return {
    x: raw.__pxTotalOffsetX ?? raw.pxOffsetX ?? 0,
    y: raw.__pxTotalOffsetY ?? raw.pxOffsetY ?? 0,
  };
}

function readIntGrid(budget: CellBudget, definitions: Definitions, raw: RawLayer): Layer {
  const extent = { x: 0, y: 0, width: raw.__cWid, height: raw.__cHei };
  const patches = [{ ...extent, values: readValues(budget.source, raw) }];
  const definition = definitions.layers?.find(({ uid }) => uid === raw.layerDefUid);
  const defined = definition?.intGridValues ?? [];
  const groups = new Map(
    definition?.intGridValuesGroups?.map(({ uid, identifier }) => [uid, identifier]),
  );
  // Only files from before 0.8 lack `value`. In the rest, the order of the list means nothing.
  const meanings = defined.map(({ value, identifier, groupUid }, index): [number, Meaning] => [
    value ?? index + 1,
    { name: identifier ?? undefined, group: groups.get(groupUid ?? 0) ?? undefined },
  ]);
  return {
    name: raw.__identifier,
    labels: [raw.__identifier],
    hidden: raw.visible === false,
    cellSize: raw.__gridSize,
    offset: offsetOf(raw),
    extent,
    patches,
    counts: budget.countValues(patches),
    meanings: new Map(meanings),
    properties: new Map(),
  };
}

function readValues(source: Source, raw: RawLayer): Uint32Array {
  const owner = `layer ${quote(raw.__identifier)}`;
  const size = raw.__cWid * raw.__cHei;
  if (raw.intGridCsv) return cellsFromList(source, owner, raw.intGridCsv, size);
  if (!raw.intGrid) throw source.error(`${owner} has no intGridCsv`);
  // Before 0.8, only the filled cells were listed, with values counted from 0.
  const values = new Uint32Array(size);
  for (const data of raw.intGrid) {
    const { coordId, v } = checkShape(source, `a cell of ${owner}`, sparseCellSchema, data);
    if (coordId >= size) throw source.error(`the coordId ${coordId} lies outside ${owner}`);
    values[coordId] = checkCell(source, owner, v + 1, coordId);
  }
  return values;
}
