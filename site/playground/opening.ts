// Opening a file or pasted text, and what the reader is told and asked about it.
import { signal } from '@preact/signals';
import type { Doubt, ReadMapOptions, ReadingChoice } from 'floodpath/formats';
import { say } from '../app/language.js';
import { complain, notice } from '../app/notice.js';
import { BLOCKED, showSize } from '../model/world.js';
import { doubtText, withoutOptions } from './doubt-wording.js';
import { chores } from './files.js';
import type { MapContents, MapSource, OpenQuestion, OpenedMap } from './map-files.js';
import { Moves, movesOf } from './settings.js';
import { workspace } from './workspace.js';

const MOST_FILE_MEBIBYTES = 64;

/** The ways in which a file can be read. */
export interface Readings {
  contents: MapContents;
  /** What has been settled so far. */
  options: ReadMapOptions;
  /** Whether those options alone gave a map. */
  isOpened: boolean;
  doubts: readonly Doubt[];
  alternatives: readonly ReadingChoice[];
}

/** Set while the reader is asked how to read a file. */
export const askedReadings = signal<Readings | null>(null);
/** Those of the map that was opened last, if it has others. */
export const otherReadings = signal<Readings | null>(null);
workspace.arrivals.subscribe(() => (otherReadings.value = null));

export function otherReadingsLabel(): string {
  return say('Other readings', '其他读法');
}

/** `mayBeStray` is for text that landed on the page, perhaps by a slip of the hand. */
export async function openMap(source: MapSource, mayBeStray = false): Promise<void> {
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
  await contentsOf(source).then((contents) => openAs(contents, {}, mayBeStray), complainOfFile);
}

/** The page reads the files, as WebKit lets no worker do so when the site is opened from a disk. */
async function contentsOf(source: MapSource): Promise<MapContents> {
  if (typeof source === 'string') return source;
  const contents = new Map<string, Uint8Array>();
  for (const file of source) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
  return contents;
}

export async function openAs(
  contents: MapContents,
  options: ReadMapOptions,
  mayBeStray = false,
): Promise<void> {
  try {
    const outcome = await chores.run<OpenedMap | OpenQuestion>((jobs) =>
      jobs.read(contents, options),
    );
    if (mayBeStray && !isPlainlyMap(outcome)) {
      complainOfStrayText(() => void openAs(contents, options));
    } else if ('question' in outcome) {
      const doubts = [outcome.question];
      askedReadings.value = { contents, options, isOpened: false, doubts, alternatives: [] };
    } else {
      const { doubts, alternatives } = outcome;
      show(outcome, { contents, options, isOpened: true, doubts, alternatives });
    }
  } catch (error) {
    complainOfFile(error);
  }
}

/** A number or a few dots also read as a map. A real one has its ends marked, or rows with walls. */
function isPlainlyMap(outcome: OpenedMap | OpenQuestion): boolean {
  if ('question' in outcome) return outcome.question.kind !== 'unknown-value';
  const { width, height, costs, barriers } = outcome.world;
  const hasWalls = costs.includes(BLOCKED) || barriers.length > 0;
  return !outcome.lacksMarkers || (width > 1 && height > 1 && hasWalls);
}

/** For a map that names no moves: the reader's own choice stands, but another file's does not. */
export function usualMoves(): Moves {
  const settings = workspace.settings.peek();
  return movesOf(settings.areMovesFromFile ? Moves.parse({}) : settings);
}

function show(map: OpenedMap, readings: Readings): void {
  const { world, movement, reading = '', lacksMarkers, doubts, alternatives } = map;
  const moves = movesOf(movement ?? usualMoves());
  workspace.replace(world, { ...moves, areMovesFromFile: movement && true });
  const hasOthers = alternatives.length > 0 || doubts.some(({ choices }) => choices.length > 0);
  if (hasOthers) otherReadings.value = readings;

  const count = world.hex ? 6 : moves.moves;
  const sentences = (): string[] => [
    say(
      `Opened a ${showSize(world)} map, with ${count} moves.`,
      `已打开 ${showSize(world)} 的地图，每格可走 ${count} 个方向。`,
    ),
    ...doubts.map(doubtText),
    lacksMarkers
      ? say(
          'It has no clear start or goal, so drag them into place.',
          '地图上没有明确的起点或终点，请把它们拖到合适的位置。',
        )
      : '',
  ];
  // The library's account ends with the doubts, which have just been told.
  const account = doubts.reduce((text, { message }) => text.replace(message, ''), reading);
  notice.value = {
    text: (): string => sentences().join(say(' ', '')).trim(),
    detail: withoutOptions(account),
    action: hasOthers
      ? { label: otherReadingsLabel, run: (): unknown => (askedReadings.value = readings) }
      : undefined,
    isProblem: false,
  };
}

function complainOfStrayText(openAnyway: () => void): void {
  notice.value = {
    text: (): string =>
      say(
        'That text does not look like a map. Yours is as it was.',
        '这段文字看起来不像地图，当前地图保持不变。',
      ),
    action: { label: (): string => say('Open it anyway', '仍然打开'), run: openAnyway },
    isProblem: true,
  };
}

function complainOfFile(error: unknown): void {
  notice.value = {
    text: (): string =>
      say(
        'That could not be read as a map. Yours is as it was.',
        '无法识别这张地图，当前地图保持不变。',
      ),
    detail: error instanceof Error ? withoutOptions(error.message) : undefined,
    isProblem: true,
  };
}
