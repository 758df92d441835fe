// Maps in and out of the playground.
import { batch, signal } from '@preact/signals';
import type { ReadMapOptions } from 'floodpath/formats';
import type { GenerateOptions, MapKind } from 'floodpath/mazes';
import { say } from '../app/language.js';
import { complain, inform } from '../app/notice.js';
import { View, WHOLE_MAP } from '../board/camera.js';
import { drawScene } from '../board/draw.js';
import { Ground } from '../board/ground.js';
import { readPalette } from '../board/palette.js';
import { Pen } from '../board/pen.js';
import type { Scene } from '../board/scene.js';
import { download } from '../ui/download.js';
import { Background } from './background.js';
import type { MapContents, MapSource, OpenQuestion, OpenedMap } from './map-files.js';
import { choiceName } from './names.js';
import { controls, workspace } from './workspace.js';

const MOST_FILE_MEBIBYTES = 64;
const PICTURE_SIDE = 4096;
const PICTURE_CELL = 32;
/** Browsers refuse a longer canvas. */
const LONGEST_PICTURE = 16_384;

export const chores = new Background();
/** A worker of its own, so that saving never ends the making or opening of a map. */
const saving = new Background();

/** Set while the reader is asked how to read a file. */
export const pendingChoices = signal<{ label: string; choose: () => void }[] | null>(null);

/** The page reads the files, as WebKit lets no worker do so when the site is opened from a disk. */
async function contentsOf(source: MapSource): Promise<MapContents> {
  if (typeof source === 'string') return source;
  const contents = new Map<string, Uint8Array>();
  for (const file of source) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
  return contents;
}

export async function openMap(source: MapSource, options: ReadMapOptions = {}): Promise<void> {
  const size =
    typeof source === 'string' ? source.length : source.reduce((sum, file) => sum + file.size, 0);
  if (size > MOST_FILE_MEBIBYTES * 2 ** 20) {
    complain(() =>
      say(
        `That is over the limit of ${MOST_FILE_MEBIBYTES} MiB. Your map is as it was.`,
        `内容超过了 ${MOST_FILE_MEBIBYTES} MiB 的上限，当前地图保持不变。`,
      ),
    );
    return;
  }
  try {
    const outcome = await chores.run<OpenedMap | OpenQuestion>(async (jobs) =>
      jobs.read(await contentsOf(source), options),
    );
    if ('choices' in outcome) {
      pendingChoices.value = outcome.choices.map((choice) => ({
        label: choiceName(choice),
        choose: (): void => void openMap(source, { ...options, ...choice.options }),
      }));
      return;
    }
    const { world, movement, reading, lacksMarkers } = outcome;
    batch(() => {
      workspace.change(world);
      workspace.set(movement);
      controls.camera.value = WHOLE_MAP;
    });
    const shape = `${world.width}×${world.height}`;
    const advice = (): string =>
      say(
        ' It has no clear start or goal, so drag them into place.',
        '地图上没有明确的起点或终点，请把它们拖到合适的位置。',
      );
    inform(
      () =>
        say(`Opened a ${shape} map.`, `已打开 ${shape} 的地图。`) + (lacksMarkers ? advice() : ''),
      reading,
    );
  } catch (error) {
    complain(
      () =>
        say(
          'That could not be read as a map. Yours is as it was.',
          '无法识别这张地图，当前地图保持不变。',
        ),
      error,
    );
  }
}

export async function generateMap(kind: MapKind, options: GenerateOptions): Promise<void> {
  try {
    workspace.change(await chores.run((jobs) => jobs.generate(kind, options)));
    controls.camera.value = WHOLE_MAP;
  } catch (error) {
    complain(() => say('That map could not be made.', '无法生成这张地图。'), error);
  }
}

export async function saveText(): Promise<void> {
  try {
    const { name, text, lostMarkers } = await saving.run((jobs) =>
      jobs.write(workspace.world.value),
    );
    download(name, new Blob([text], { type: 'text/plain' }));
    if (lostMarkers === 0) return;
    complain(() =>
      say(
        'Saved, but without the start or goal that stands in mud: text cannot mark that.',
        '已保存，但文本无法标出泥地上的起点或终点，所以没有存入。',
      ),
    );
  } catch (error) {
    complain(() => say('This map cannot be saved as text.', '这张地图无法保存为文本。'), error);
  }
}

export function savePicture(scene: Scene): void {
  const { world } = scene;
  const longest = Math.max(world.width, world.height);
  const wholeScale = Math.max(1, Math.min(PICTURE_CELL, Math.floor(PICTURE_SIDE / longest)));
  const scale = Math.min(wholeScale, LONGEST_PICTURE / longest);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(world.width * scale);
  canvas.height = Math.ceil(world.height * scale);
  const context = canvas.getContext('2d');
  if (context)
    drawScene(
      new Pen(context, new View(world, canvas, WHOLE_MAP), readPalette()),
      scene,
      new Ground(),
    );
  canvas.toBlob((picture) => {
    if (picture) download('map.png', picture);
    else complain(() => say('The browser could not make the picture.', '浏览器无法生成这张图片。'));
  });
}
