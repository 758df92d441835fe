import { type Doubt, isAboutEnds } from '../formats/doubts.js';
import { doubtInFlags, namesInFlags } from '../formats/flags.js';
import type { LoadedMap } from '../formats/index.js';
import type { Axes } from './points.js';

/**
 * The map, whose `reading` and `whyNoMarkers` now give the flags that would settle each doubt. With
 * `hasEnds`, the user has settled those about the start and the goal.
 */
export function mapInFlags(map: LoadedMap, axes: Axes, hasEnds: boolean): LoadedMap {
  const { reading, whyNoMarkers, doubts = [] } = map;
  const offer = (doubt: Doubt): string =>
    doubtInFlags(doubt, (point) => axes.show(point).slice(1, -1));
  const word = (text: string, doubt: Doubt): string =>
    hasEnds && isAboutEnds(doubt)
      ? text.replace(`; ${doubt.message}`, '')
      : text.replace(doubt.message, () => offer(doubt));
  const cause = doubts.find(({ message }) => whyNoMarkers?.startsWith(message));
  return {
    ...map,
    reading: namesInFlags(doubts.reduce(word, reading)),
    whyNoMarkers: cause ? offer(cause) : whyNoMarkers,
  };
}
