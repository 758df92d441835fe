import { type Signal, batch, effect, signal } from '@preact/signals';
import type * as z from 'zod/mini';
import { address, forgetLinkedMap } from '../app/address.js';
import { say } from '../app/language.js';
import { complain, retireNotice } from '../app/notice.js';
import { recall, whenChangedElsewhere } from '../app/storage.js';
import type { World } from '../model/world.js';
import { History, type Memory } from './history.js';
import { LONGEST_LINK, LinkError, type Work, decodeWork } from './link.js';
import { Keeper } from './keeper.js';

export interface WorkspacePlan<Settings> {
  /** The page's path, and its key in storage. */
  page: string;
  world: World;
  /** Gives every setting a default, so that a link from before a setting existed still opens. */
  settings: z.ZodMiniType<Settings>;
  /** Whether the page can show this world. */
  accepts?: (world: World) => boolean;
}

/** A link that is open, and the reader's own work, which is put aside meanwhile. */
interface Visit<Settings> {
  link: string;
  world: World;
  own: { memory: Memory; settings: Settings };
}

/**
 * One page's map and settings. They come from a link or from storage, and edits are stored. A link
 * never replaces the reader's own work unasked: its edits are stored apart, for this tab.
 */
export class Workspace<Settings extends object = object> extends History {
  readonly settings: Signal<Settings>;
  readonly isReady = signal(false);
  /** Counts the times that another map took the place of the one shown. */
  readonly arrivals = signal(0);
  private readonly visit = signal<Visit<Settings> | null>(null);
  private readonly hasOwnWork = signal(false);
  private readonly keeper = new Keeper();
  /** What was last opened or stored. */
  private unchanged: Work<Settings>;
  /** What another tab has stored during a visit. */
  private newerOwn: string | null = null;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(readonly plan: WorkspacePlan<Settings>) {
    super(plan.world);
    this.settings = signal(plan.settings.parse({}));
    this.unchanged = this.work;
    effect(() => {
      retireNotice();
      const { world, settings } = this.work;
      if (world !== this.unchanged.world || settings !== this.unchanged.settings) this.store();
    });
    // Keeping up with other tabs stops a stale one from overwriting their work.
    whenChangedElsewhere(plan.page, (text) => {
      if (this.isReady.peek() && !address.peek().isEmbedded) this.follow(text);
    });
  }

  get work(): Work<Settings> {
    return { world: this.world.value, settings: this.settings.value };
  }

  /** Whether a link's map is shown while the reader has one of their own. */
  get isVisiting(): boolean {
    return this.visit.value !== null && this.hasOwnWork.value;
  }

  set(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
  }

  /** Puts another map in the place of this one, as an edit that can be undone. */
  replace(world: World, changes: Partial<Settings> = {}): void {
    batch(() => {
      this.change(world);
      this.set(changes);
      this.arrivals.value++;
    });
  }

  /** Opens the stored work, the first time, and then the link if there is one. */
  open(link: string | null): void {
    this.inTurn(async () => {
      const isFirst = !this.isReady.peek() && !address.peek().isEmbedded;
      const stored = isFirst ? recall(this.plan.page) : null;
      if (stored !== null) await this.loadStored(stored);
      if (link === null && this.isVisiting) this.endVisit();
      if (link !== null && link !== this.visit.peek()?.link)
        await this.loadLink(link).catch(complainOfLink);
      this.isReady.value = true;
    });
  }

  returnToOwn(): void {
    this.endVisit();
    forgetLinkedMap();
  }

  /** Makes the link's map the reader's own. Undo brings back the one that it replaces. */
  keepLinked(): void {
    const { world, settings } = this.work;
    this.newerOwn = null;
    batch(() => {
      this.returnToOwn();
      this.change(world);
      this.settings.value = settings;
      // What is shown ends as it began, so no effect would store it.
      this.store();
    });
  }

  /** Unpacking takes time, and what was asked for last must be what stays. */
  private inTurn(task: () => Promise<void> | void): void {
    this.lastTurn = this.lastTurn.then(task).catch(reportError);
  }

  /** Takes up what another tab has stored, now or when the visit ends. */
  private follow(text: string): void {
    this.inTurn(async () => {
      this.hasOwnWork.value = true;
      if (this.visit.peek()) this.newerOwn = text;
      else await this.loadStored(text);
    });
  }

  private endVisit(): void {
    const own = this.visit.peek()?.own;
    if (!own) return;
    batch(() => {
      this.visit.value = null;
      this.turnTo(own.memory, own.settings);
    });
    if (this.newerOwn !== null) this.follow(this.newerOwn);
    this.newerOwn = null;
  }

  private async loadStored(text: string): Promise<void> {
    this.hasOwnWork.value = true;
    try {
      const work = (this.unchanged = await this.decode(text));
      batch(() => {
        if (this.isReady.peek()) this.change(work.world);
        else this.world.value = work.world;
        this.settings.value = work.settings;
      });
    } catch {
      complain(() => say('Your saved map could not be read.', '无法读取上次保存的地图。'));
    }
  }

  private async loadLink(link: string): Promise<void> {
    if (link.length > LONGEST_LINK) throw new LinkError('too big');
    const linked = await this.decode(link);
    const edited = address.peek().isEmbedded ? null : recall(this.keyOf(link), 'tab');
    const work = edited === null ? linked : await this.decode(edited).catch(() => linked);
    const settings = this.settings.peek();
    batch(() => {
      const past = work === linked ? [] : [linked.world];
      const memory = this.turnTo({ world: work.world, past }, work.settings);
      const own = this.visit.peek()?.own ?? { memory, settings };
      this.visit.value = { link, world: work.world, own };
    });
  }

  private async decode(text: string): Promise<Work<Settings>> {
    const { world, settings } = await decodeWork(text);
    if (this.plan.accepts?.(world) === false) throw new LinkError('damaged');
    return { world, settings: this.plan.settings.parse(settings) };
  }

  private turnTo(memory: Memory, settings: Settings): Memory {
    this.unchanged = { world: memory.world, settings };
    this.settings.value = settings;
    this.arrivals.value++;
    return this.swap(memory);
  }

  private keyOf(link: string): string {
    return `${this.plan.page}?map=${link}`;
  }

  private store(): void {
    const work = (this.unchanged = this.work);
    const editedAt = address.peek();
    if (editedAt.isEmbedded) return;
    const visit = this.visit.peek();
    // With nothing to lose, a link's map becomes the reader's own at its first edit.
    if (visit && (this.hasOwnWork.peek() || work.world === visit.world)) {
      this.keeper.keep(this.keyOf(visit.link), 'tab', work);
      return;
    }
    this.visit.value = null;
    this.hasOwnWork.value = true;
    this.keeper.keep(this.plan.page, 'browser', work, () => {
      this.inTurn(() => {
        // By now the reader may have followed another link, which must stay in the address.
        if (address.peek() === editedAt && !this.visit.peek()) forgetLinkedMap();
      });
    });
  }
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
