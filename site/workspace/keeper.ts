import { say } from '../app/language.js';
import { type Notice, notice } from '../app/notice.js';
import { type Scope, remember } from '../app/storage.js';
import { type Work, encodeWork } from './link.js';

/** Packing a large map at every touch of the brush would make painting stutter. */
const QUICKLY_STORED_CELLS = 100_000;
const PAUSE_MS = 600;

interface Job {
  scope: Scope;
  work: Work;
  onStored?: () => void;
}

/** Packs and stores work. Of the edits that arrive while it is busy, it stores only the last. */
export class Keeper {
  /** By key in storage. A job stays here until it is done. */
  private readonly jobs = new Map<string, Job>();

  constructor() {
    addEventListener('beforeunload', (event) => {
      if ([...this.jobs.values()].some(isLarge)) event.preventDefault();
    });
  }

  keep(key: string, scope: Scope, work: Work, onStored?: () => void): void {
    const isIdle = this.jobs.size === 0;
    this.jobs.set(key, { scope, work, onStored });
    if (isIdle) void this.run();
  }

  private async run(): Promise<void> {
    while (this.jobs.size > 0) {
      if ([...this.jobs.values()].some(isLarge)) await pause(PAUSE_MS);
      const [[key, job]] = this.jobs;
      const text = await encodeWork(job.work).catch(() => null);
      const isStored = text !== null && remember(key, text, job.scope);
      if (isStored) job.onStored?.();
      reportStorage(isStored);
      if (this.jobs.get(key) === job) this.jobs.delete(key);
    }
  }
}

function isLarge({ work }: Job): boolean {
  return work.world.costs.length > QUICKLY_STORED_CELLS;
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
