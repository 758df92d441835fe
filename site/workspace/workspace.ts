import { type Signal, batch, effect, signal } from '@preact/signals';
import type * as z from 'zod/mini';
import { address, forgetLinkedMap } from '../app/address.js';
import { say } from '../app/language.js';
import { type Notice, complain, notice, retireNotice } from '../app/notice.js';
import { recall, remember, whenChangedElsewhere } from '../app/storage.js';
import type { World } from '../model/world.js';
import { History } from './history.js';
import { LONGEST_LINK, LinkError, type Work, decodeWork, encodeWork } from './link.js';

/** Packing a large map at every touch of the brush would make painting stutter. */
const QUICKLY_STORED_CELLS = 100_000;
const PAUSE_MS = 600;

export interface WorkspacePlan<Settings> {
  /** The page's path, and its key in storage. */
  page: string;
  world: World;
  /** Gives every setting a default, so that a link from before a setting existed still opens. */
  settings: z.ZodMiniType<Settings>;
  /** Whether the page can show this world. */
  accepts?: (world: World) => boolean;
}

/** One page's map and settings. They come from a link or from storage, and edits are stored. */
export class Workspace<Settings extends object = object> extends History {
  readonly settings: Signal<Settings>;
  readonly isReady = signal(false);
  /** What was last opened or stored. */
  private unchanged: Work<Settings>;
  /** A link's map. Until it is edited, it does not replace the stored work. */
  private linked: { text: string; world: World } | null = null;
  private isStoring = false;

  constructor(readonly plan: WorkspacePlan<Settings>) {
    super(plan.world);
    this.settings = signal(plan.settings.parse({}));
    this.unchanged = this.work;
    effect(() => {
      retireNotice();
      if (this.needsStoring(this.work)) void this.store();
    });
    // Keeping up with other tabs stops a stale one from overwriting their work.
    whenChangedElsewhere(plan.page, (text) => {
      if (this.isReady.peek() && !this.linked && !address.peek().isEmbedded)
        void this.loadStored(text);
    });
    addEventListener('beforeunload', (event) => {
      if (this.isStoring && this.world.peek().costs.length > QUICKLY_STORED_CELLS)
        event.preventDefault();
    });
  }

  get work(): Work<Settings> {
    return { world: this.world.value, settings: this.settings.value };
  }

  set(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
  }

  /** Opens the stored work, the first time, and then the link if there is one. */
  async open(link: string | null): Promise<void> {
    const stored = this.isReady.peek() || address.peek().isEmbedded ? null : recall(this.plan.page);
    if (stored !== null) await this.loadStored(stored);
    if (link !== null && link !== this.linked?.text)
      await this.load(link, true).catch(complainOfLink);
    this.isReady.value = true;
  }

  private async loadStored(text: string): Promise<void> {
    await this.load(text, false).catch(() => {
      complain(() => say('Your saved map could not be read.', '无法读取上次保存的地图。'));
    });
  }

  private async load(text: string, isLink: boolean): Promise<void> {
    if (isLink && text.length > LONGEST_LINK) throw new LinkError('too big');
    const { world, settings } = await decodeWork(text);
    if (this.plan.accepts?.(world) === false) throw new LinkError('damaged');
    const work = { world, settings: this.plan.settings.parse(settings) };
    this.unchanged = work;
    this.linked = isLink ? { text, world } : null;
    batch(() => {
      if (isLink || this.isReady.peek()) this.change(world);
      else this.world.value = world;
      this.settings.value = work.settings;
    });
  }

  private needsStoring({ world, settings }: Work<Settings>): boolean {
    if (world === this.linked?.world) return false;
    return world !== this.unchanged.world || settings !== this.unchanged.settings;
  }

  private async store(): Promise<void> {
    if (this.isStoring || address.peek().isEmbedded) return;
    this.isStoring = true;
    // Edits that arrive while one is being packed are stored by the next turn.
    while (this.needsStoring(this.work)) {
      if (this.world.value.costs.length > QUICKLY_STORED_CELLS) await pause(PAUSE_MS);
      this.linked = null;
      this.unchanged = this.work;
      const text = await encodeWork(this.unchanged).catch(() => null);
      const isStored = text !== null && remember(this.plan.page, text);
      if (isStored) forgetLinkedMap();
      reportStorage(isStored);
    }
    this.isStoring = false;
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

const STORAGE_FAILED: Notice = {
  text: () =>
    say(
      'This browser would not store the map, so a reload will lose your changes.',
      '浏览器无法保存这张地图，刷新页面后修改会丢失。',
    ),
  isProblem: true,
  outlastsEdits: true,
};
let wasStored = true;

/** Complains once when storing starts to fail, and takes that back when it works again. */
function reportStorage(isStored: boolean): void {
  if (wasStored && !isStored) notice.value = STORAGE_FAILED;
  if (isStored && notice.peek() === STORAGE_FAILED) notice.value = null;
  wasStored = isStored;
}

function complainOfLink(error: unknown): void {
  const reason = error instanceof LinkError ? error.reason : 'damaged';
  complain(() => {
    const cause = {
      damaged: say('This link is damaged or cut short.', '这个链接已损坏或不完整。'),
      'too big': say('This link holds too large a map.', '这个链接里的地图太大。'),
      newer: say('This link needs a newer floodpath.', '这个链接需要更新版本的 floodpath。'),
    }[reason];
    return cause + say(' Your map is as it was.', '当前地图保持不变。');
  });
}
