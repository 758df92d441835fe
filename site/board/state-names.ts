import { say } from '../app/language.js';
import type { Frontier } from '../model/search-state.js';

/** What textbooks call a cell that is finished with, and one that is not. */
export function stateNames(frontier?: Frontier): { settled: string; waiting: string } {
  if (frontier === 'stack') {
    return { settled: say('Popped', '已出栈'), waiting: say('On the stack', '在栈中') };
  }
  if (frontier === 'queue') {
    return { settled: say('Dequeued', '已出队'), waiting: say('In the queue', '在队列中') };
  }
  return { settled: say('Closed list', '关闭列表'), waiting: say('Open list', '开放列表') };
}
