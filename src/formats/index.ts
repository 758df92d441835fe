export { FormatError, type ReadingChoice } from './format-error.js';
export { readMap } from './read-map.js';
export { type Scenario, type ScenarioQuery, readScenario } from './scenario.js';
export type { LoadedMap, MapFormat, Picture, ReadMapOptions, StaggeredTiles } from './types.js';
export { writePng } from './picture/write-png.js';
export { writeCsv } from './write/csv.js';
export { writeMicromouse } from './write/micromouse.js';
export { writeMovingAi } from './write/moving-ai.js';
export { writeText } from './write/text.js';
