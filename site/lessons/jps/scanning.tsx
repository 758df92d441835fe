import { say } from '../../app/language.js';
import type { LedgerRow } from '../../lesson-kit/ledger.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { byRepeating } from '../astar/rows.js';
import type { Replay } from './reference.js';
import { SearchFigure } from './search-figure.js';
import { astarReplay, evidence, jumpsReplay } from './study.js';
import { type Trace, tally } from './trace.js';

function scanRows(id: string, name: string, again: Replay, { scans }: Trace): LedgerRow[] {
  return [
    {
      id: `${id}-scans`,
      quantity: say(`${name}: scans`, `${name}：扫描次数`),
      expected: again.scans.length,
      measured: scans.length,
      method: byRepeating(),
    },
    {
      id: `${id}-seen`,
      quantity: say(`${name}: cells scanned`, `${name}：扫描过的格子`),
      expected: new Set(again.scans).size,
      measured: tally(scans).size,
      method: say('The same, counting each cell once.', '同上，但每格只算一次。'),
    },
  ];
}

export const scanningPart: PartPlan = {
  title: () => say('Cells scanned and cells queued', '扫描的格子与入队的格子'),
  Figure: () => <SearchFigure hasCounts />,

  text: () => {
    const { astar, jumps } = evidence.value;
    const [scans, seen] = [jumps.scans.length, tally(jumps.scans).size];
    const [astarScans, astarSeen] = [astar.scans.length, tally(astar.scans).size];
    return say(
      [
        p`A short open list is only half of the bill. To jump over a cell, the search has to scan it. And a scan pays no heed to h: it runs on until something stops it, even if it is heading away from the goal.`,
        p`Count one scan each time that a search examines a cell that it could step into. Jump point search queues only ${jumps.queued.length} cell(s), but it makes ${scans} scan(s) of ${seen} different cell(s). A* examines the neighbours of each cell that it expands: it queues ${astar.queued.length}, and makes ${astarScans} scan(s) of ${astarSeen} cell(s).`,
        p`The gain is that scanning is cheap. It only asks whether a few cells are walls, while queuing a cell means recording its g and predecessor and keeping a priority queue in order. Scans can also be done many cells at a time, or their results kept in a table.`,
      ],
      [
        p`开放列表是短了，可账只算了一半。要跳过一格，就得先扫描它；而且扫描不看 h，没有东西拦住就一直往前，哪怕正背对着终点。`,
        p`搜索每查看一个走得进去的格子，就算扫描一次。跳点搜索只让 ${jumps.queued.length} 个格子入队，却扫描了 ${scans} 次，涉及 ${seen} 个不同的格子。A* 每扩展一格，就查看它的相邻格子：入队 ${astar.queued.length} 个，扫描 ${astarScans} 次，涉及 ${astarSeen} 个格子。`,
        p`跳点搜索之所以划算，是因为扫描的开销小：只要判断几个格子是不是墙。入队却要记录 g 和前驱，还要维护优先队列。此外，扫描可以一次处理许多格，也可以把结果存进表里反复使用。`,
      ],
    );
  },

  ledger: () => [
    ...scanRows(
      'jumps',
      say('Jump point search', '跳点搜索'),
      jumpsReplay.value,
      evidence.value.jumps,
    ),
    ...scanRows('astar', 'A*', astarReplay.value, evidence.value.astar),
  ],

  closing: () =>
    say(
      {
        toTry:
          'Compare the two searches. Drag the goal to two cells from the start, then scatter single walls about.',
        toWatch:
          'With the goal so near, A* scans hardly anything, while jump point search still covers the open ground. Scattered walls shorten the scans, and more cells are queued.',
        itShows:
          'Jumping trades work on the open list for scanning. Counting only the cells queued would flatter it.',
      },
      {
        toTry: '比较两种算法。把终点拖到离起点两格的地方，再到处撒一些单块的墙。',
        toWatch:
          '终点这么近，A* 几乎不用扫描，跳点搜索却照样扫遍空地。零散的墙让扫描变短，也让入队的格子变多。',
        itShows: '跳点搜索是用多扫描换来少入队。只数入队的格子，会高估它的好处。',
      },
    ),
};
