import type { Point } from 'floodpath';
import type { ReadMapOptions, ReadingChoice } from 'floodpath/formats';
import type { MapKind } from 'floodpath/mazes';
import { say } from '../app/language.js';
import { asXY, capitalised } from '../app/wording.js';
import type { NamedAlgorithm } from './settings.js';

export function algorithmName(algorithm: NamedAlgorithm): string {
  return {
    bfs: say('Breadth first', '广度优先'),
    dfs: say('Depth first', '深度优先'),
    dijkstra: 'Dijkstra',
    astar: 'A*',
    jps: say('Jump points', '跳点搜索'),
  }[algorithm];
}

export function kindName(kind: MapKind): string {
  return {
    backtracker: say('Backtracker', '回溯迷宫'),
    wilson: say('Wilson maze', 'Wilson 迷宫'),
    braided: say('Braided maze', '环路迷宫'),
    rooms: say('Rooms', '房间'),
    caves: say('Caves', '洞穴'),
    scatter: say('Scattered', '随机散墙'),
    terrain: say('Terrain', '地形'),
  }[kind];
}

/** The library labels a choice in English. In Chinese, the usual options are put into words. */
export function choiceName({ label, options }: ReadingChoice): string {
  const phrases = Object.entries(options)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) =>
      CHINESE_PHRASES[name as keyof ReadMapOptions]?.([value].flat().map(showValue).join('、')),
    );
  return say(
    capitalised(label),
    phrases.length === 0 || phrases.includes(undefined) ? label : phrases.join('，'),
  );
}

const CHINESE_PHRASES: Partial<Record<keyof ReadMapOptions, (values: string) => string>> = {
  level: (name) => `地图 ${name}`,
  layers: (names) => `取图层 ${names}`,
  wall: (values) => `${values} 是墙`,
  floor: (values) => `${values} 是空地`,
  wallProperty: (name) => `带 ${name} 属性的是墙`,
  startMark: (values) => `${values} 是起点`,
  goalMark: (values) => `${values} 是终点`,
  starts: (points) => `起点在 ${points}`,
  goals: (points) => `终点在 ${points}`,
  floors: (count) => `共 ${count} 层`,
  format: (name) => `按 ${name} 格式读`,
  lattice: () => '每条通道、每面墙各算一格',
  gridLines: (rule) => (rule === 'erase' ? '细线只是格线' : '细线是地图的一部分'),
  wholeTiles: () => '图块盖住的格子都算',
};

function showValue(value: unknown): string {
  return value instanceof Object && 'x' in value ? asXY(value as Point) : String(value);
}
