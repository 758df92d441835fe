// What a picture shows: its walls, where a route starts and ends, and where it must not go.
import { MAX_MARKERS } from '../limits.js';
import type { Source } from '../source.js';
import { type Ends, areAllWithin, bringWithin, chooseEnds, staysWithin } from './ends.js';
import { DARK, GREEN, type Inks, RED, countOf, inkByBrightness } from './inks.js';
import { findMarks, pixelsOf } from './coloured-spots.js';
import { findOuterWall, hasOpenEdge } from './outer-wall.js';
import { type Box, type Raster, sizeOf, wholeOf } from './raster.js';

export interface Survey extends Ends {
  /** The part of the picture that the map fills. */
  box: Box;
}

/** For a picture that `writePng` made, in which nothing is to be guessed. */
export function surveyExactly(source: Source, picture: Inks, notes: string[]): Survey {
  if (countOf(picture, GREEN) + countOf(picture, RED) > MAX_MARKERS) {
    throw source.error(`the picture has too many markers; the limit is ${MAX_MARKERS}`);
  }
  notes.push('written by floodpath, so only green and red are markers');
  const [starts, goals] = [[pixelsOf(picture, GREEN)], [pixelsOf(picture, RED)]];
  return { starts, goals, box: wholeOf(picture) };
}

/** Changes `picture`: stray colour becomes dark or light, and a margin becomes wall. */
export function survey(raster: Raster, picture: Inks, isLossy: boolean, notes: string[]): Survey {
  const { width, height, inks } = picture;
  const starts = findMarks(raster, picture, GREEN, isLossy, notes);
  const goals = findMarks(raster, picture, RED, isLossy, notes);
  let marks: Ends = { starts, goals };
  let box = wholeOf(picture);

  const wall = findOuterWall(picture);
  if (wall?.missingSide) {
    notes.push(`the ${wall.missingSide} wall is missing, so gaps on that side are not openings`);
  }
  if (wall && staysWithin(wall, marks, width)) {
    ({ box } = wall);
    marks = bringWithin(wall, marks, width, notes);
    if (sizeOf(box).width < width || sizeOf(box).height < height) {
      wallOffOutside(picture, box);
      notes.push('the margin is wall, so that no route goes round the maze');
    }
  } else if (!inks.includes(DARK)) {
    notes.push('no pixel is dark enough to be a wall');
  } else if (wall?.openings.length === 0 && areAllWithin(wall, marks, width)) {
    ({ box } = wall);
  } else if (hasOpenEdge(picture)) {
    notes.push('the margin is floor, so a route may go round the outside of the drawing');
    const coloured = [...starts, ...goals].flat();
    if (coloured.length === 1) {
      // Nothing else in a free-form drawing bears out one pixel that nobody would see.
      const [pixel] = coloured;
      inks[pixel] = inkByBrightness(raster.pixels, pixel);
      marks = { starts: [], goals: [] };
      const place = `(${pixel % width}, ${Math.floor(pixel / width)})`;
      notes.push(`the lone coloured pixel at ${place} is not taken for a mark`);
    }
  }
  return { ...chooseEnds(marks, wall, notes), box };
}

function wallOffOutside({ width, inks }: Inks, { left, top, right, bottom }: Box): void {
  inks.fill(DARK, 0, top * width + left);
  for (let y = top; y < bottom; y++) inks.fill(DARK, y * width + right + 1, (y + 1) * width + left);
  inks.fill(DARK, bottom * width + right + 1);
}
