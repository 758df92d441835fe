import type { LoadedMap } from '../formats/index.js';
import { type Drawing, renderPng, renderSvg } from '../render/index.js';
import { checkExtension, saveFile } from './save.js';

export const PICTURE_EXTENSIONS = ['.png', '.svg'] as const;

/** A map that was read from a picture is drawn on that picture, with no mesh to hide it. Hexagons would not fit its pixels. */
export async function savePicture(
  path: string,
  { grid, picture }: LoadedMap,
  drawing: Drawing,
): Promise<void> {
  const render = checkExtension(path, PICTURE_EXTENSIONS) === '.png' ? renderPng : renderSvg;
  await saveFile(
    path,
    render(grid, picture && !grid.hex ? { ...drawing, picture, mesh: undefined } : drawing),
  );
}
