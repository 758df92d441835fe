import { isJsonObject } from '../levels/json.js';
import { readLevel } from '../levels/read-level.js';
import { LEGEND_OPTIONS, refuseOptionsBut } from '../read-options.js';
import type { Reader } from '../reader.js';
import { parseTiled } from './parse.js';
import { isXml } from './xml.js';

const HEAD_LENGTH = 4096;

export const tiledReader: Reader = {
  // Tilesets and templates are recognised too, so that the error can say what they are.
  recognises(source) {
    if (['.tmx', '.tmj'].includes(source.extension)) return true;
    const { text } = source;
    if (isXml(source)) return /<(map\s|tileset\s|template>)/.test(text.slice(0, HEAD_LENGTH));
    return isJsonObject(source) && /"(tilelayer|tiledversion|firstgid)"/.test(text);
  },

  read(source, options) {
    const taken = [
      ...LEGEND_OPTIONS,
      'layers',
      'wallProperty',
      'costProperty',
      'wholeTiles',
    ] as const;
    refuseOptionsBut(taken, 'a Tiled map', source, options);
    return readLevel(source, options, parseTiled(source, options));
  },
};
