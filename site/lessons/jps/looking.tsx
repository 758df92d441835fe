import { say } from '../../app/language.js';
import type { LedgerRow } from '../../lesson/ledger.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import type { Replay } from './reference.js';
import { SearchFigure } from './search-figure.js';
import { astarReplay, evidence, jumpsReplay } from './study.js';
import { type Trace, tally } from './trace.js';

function lookRows(id: string, name: string, { looks }: Replay, { scans }: Trace): LedgerRow[] {
  return [
    {
      id: `${id}-looks`,
      quantity: say(`${name}: looks`, `${name}：检查次数`),
      expected: looks.length,
      measured: scans.length,
      method: say(
        'Search again on a plain list, and note down every cell entered.',
        '用普通的列表重做一遍，记下每一次走进的格子。',
      ),
    },
    {
      id: `${id}-seen`,
      quantity: say(`${name}: cells looked at`, `${name}：检查过的格子`),
      expected: new Set(looks).size,
      measured: tally(scans).size,
      method: say('The same notes, without repeats.', '同一份记录，去掉重复的。'),
    },
  ];
}

export const lookingPart: PartPlan = {
  title: () => say('Looking is work too', '看一眼也要花工夫'),
  Figure: () => <SearchFigure hasLooks />,

  text: () => {
    const { astar, jumps } = evidence.value;
    const [looks, seen] = [jumps.scans.length, tally(jumps.scans).size];
    const [astarLooks, astarSeen] = [astar.scans.length, tally(astar.scans).size];
    return say(
      [
        p`A short queue is only half of the bill. To jump over a cell, the search has to *scan* it, and a probe heeds no estimate: it runs on until something stops it, even if it is heading away from the goal.`,
        p`Count a *look* each time that a search steps into a cell to examine it. To queue ${jumps.queued.length} cell(s), jumping takes ${looks} look(s) at ${seen} cell(s). A* looks at the neighbours of each cell that it settles: ${astarLooks} look(s) at ${astarSeen} cell(s), to queue ${astar.queued.length}.`,
        p`The two kinds of look are not equally dear. A scan tests a few bits and writes nothing, while A* works out an offer, compares it, and may push it on a heap. Scans can also be done many cells at a time, or remembered: the library’s [findPath] keeps its straight jumps in a table.`,
      ],
      [
        p`队列是短了，可账只算了一半。要跳过一格，就得先*扫描*它；而直探线不理会估计，没有东西拦住就一直跑，哪怕正背对着终点。`,
        p`搜索每走进一格看一看，就算一次*检查*。跳点搜索为了让 ${jumps.queued.length} 个格子入队，检查了 ${looks} 次，涉及 ${seen} 个格子。A* 每确定一格就检查它的邻格：共 ${astarLooks} 次，涉及 ${astarSeen} 个格子，入队 ${astar.queued.length} 个。`,
        p`两种检查的开销并不一样。扫描只是测试几个二进制位，什么也不写；A* 却要算出报价、做比较，还可能要把它放进堆里。扫描还可以一次处理许多格，或者把结果记下来：库里的 [findPath] 就把直线跳跃存在一张表里。`,
      ],
    );
  },

  ledger: () => [
    ...lookRows('jumps', say('Jumping', '跳点搜索'), jumpsReplay.value, evidence.value.jumps),
    ...lookRows('astar', 'A*', astarReplay.value, evidence.value.astar),
  ],

  closing: () =>
    say(
      {
        toTry:
          'Compare the two searches. Drag the goal to two cells from the start, then scatter single walls about.',
        toWatch:
          'With the goal so near, A* barely looks, while the probes still cover the open ground. Scattered walls shorten the lines and lengthen the queue.',
        itShows:
          'Jumping trades work in the queue for scanning. Counting only the cells queued would flatter it.',
      },
      {
        toTry: '比较两种算法。把终点拖到离起点两格的地方，再到处撒一些单块的墙。',
        toWatch: '终点这么近，A* 几乎不用看，直探线却照样铺满空地。零散的墙让线变短，让队列变长。',
        itShows: '跳点搜索是用多扫描换来少排队。只数入队的格子，会高估它的好处。',
      },
    ),
};
