// Generating and saving the playground's maps.
import type { GenerateOptions, MapKind } from 'floodpath/mazes';
import { say } from '../app/language.js';
import { complain } from '../app/notice.js';
import { View, WHOLE_MAP } from '../board/camera.js';
import { drawScene } from '../board/draw.js';
import { Ground } from '../board/ground.js';
import { readPalette } from '../board/palette.js';
import { Pen } from '../board/pen.js';
import type { Scene } from '../board/scene.js';
import { Sheet } from '../board/sheet.js';
import { floorsOf } from '../model/world.js';
import { download } from '../ui/download.js';
import { Background } from './background.js';
import { movesOf } from './settings.js';
import { controls, workspace } from './workspace.js';

const PICTURE_SIDE = 4096;
const PICTURE_CELL = 32;
/** Browsers refuse a longer canvas. */
const LONGEST_PICTURE = 16_384;

export const chores = new Background();
/** A worker of its own, so that saving never ends the making or opening of a map. */
const saving = new Background();

export async function generateMap(kind: MapKind, options: GenerateOptions): Promise<void> {
  try {
    const floors = floorsOf(workspace.world.value);
    workspace.replace(await chores.run((jobs) => jobs.generate(kind, options, floors)));
  } catch (error) {
    complain(() => say('That map could not be made.', '无法生成这张地图。'), error);
  }
}

export async function saveText(): Promise<void> {
  try {
    const { world, settings } = workspace.work;
    const { name, text } = await saving.run((jobs) => jobs.write(world, movesOf(settings)));
    download(name, new Blob([text], { type: 'text/plain' }));
  } catch (error) {
    complain(() => say('This map cannot be saved as text.', '这张地图无法保存为文本。'), error);
  }
}

export function savePicture(scene: Scene): void {
  const { world } = scene;
  const sheet = new Sheet(world, controls.floor);
  const longest = Math.max(sheet.width, sheet.height);
  const wholeScale = Math.max(1, Math.min(PICTURE_CELL, Math.floor(PICTURE_SIDE / longest)));
  const scale = Math.min(wholeScale, LONGEST_PICTURE / longest);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(sheet.width * scale);
  canvas.height = Math.ceil(sheet.height * scale);
  const context = canvas.getContext('2d');
  if (context)
    drawScene(
      new Pen(context, new View(world, canvas, WHOLE_MAP, sheet.floor), readPalette()),
      scene,
      new Ground(),
    );
  canvas.toBlob((picture) => {
    if (picture) download('map.png', picture);
    else complain(() => say('The browser could not make the picture.', '浏览器无法生成这张图片。'));
  });
}
