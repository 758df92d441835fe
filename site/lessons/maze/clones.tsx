import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { listed } from '../../app/wording.js';
import type { Badge } from '../../board/scene.js';
import { settledAndWaiting } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import type { SearchState } from '../../model/search-state.js';
import { everyCell } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing } from '../reference.js';
import { MazeFigure, pathMoves } from './figure.js';
import { Layers } from './layers.js';
import { type Playback, playQueue, playStack, useMazeTimeline } from './playback.js';
import { evidence, nameOf, namesOf, workspace } from './study.js';

/** Where clones meet and where they give up, before any reaches the goal; earliest first. */
function fatesIn(layers: Layers): { meetings: number[]; deadEnds: number[] } {
  const { moves } = layers;
  const cells = layers.cells.filter((cell) => moves[cell] < moves[goalOf(evidence.value.world)]);
  return {
    meetings: cells.filter((cell) => layers.before(cell).length > 1),
    deadEnds: cells.filter((cell) => layers.after(cell).length === 0),
  };
}

function badgesOf(frame: SearchState): Badge[] {
  const { meetings, deadEnds } = fatesIn(evidence.value.layers);
  const badges = [
    ...meetings.map((cell): Badge => ({ cell, kind: 'meeting' })),
    ...deadEnds.map((cell): Badge => ({ cell, kind: 'dead end' })),
  ];
  return badges.filter(({ cell }) => frame.stateOf(cell) === 'settled');
}

function ClonesFigure(): VNode {
  const { world, dfs, bfs } = evidence.value;
  const { hasClones } = workspace.settings.value;
  const timeline = useMazeTimeline(hasClones ? bfs.queued : dfs);

  function figureOf<Variables>(playback: Playback<Variables>): VNode {
    const { frame } = playback;
    const numbers = everyCell(world).map((cell) => frame.numberOf(cell) + 1);
    return (
      <MazeFigure
        {...playback}
        scene={{ badges: hasClones ? badgesOf(frame) : [] }}
        readouts={[
          {
            id: 'generation',
            label: hasClones ? say('Generation', '第几代') : say('Highest number', '最大的数'),
            value: Math.max(...numbers.filter(Number.isFinite)),
          },
          ...settledAndWaiting(frame),
          pathMoves(frame),
        ]}
      >
        <Choice
          label={say('Explorers', '探路者')}
          value={hasClones}
          options={[
            [false, say('One (DFS)', '一个（DFS）')],
            [true, say('Many (BFS)', '许多分身（BFS）')],
          ]}
          onChange={(chosen) => {
            workspace.set({ hasClones: chosen });
          }}
        />
      </MazeFigure>
    );
  }
  return hasClones ? figureOf(playQueue(bfs.queued, timeline)) : figureOf(playStack(dfs, timeline));
}

function firstFew(cells: readonly number[], count: number): string {
  return listed(cells.slice(0, count).map(nameOf));
}

export const clonesPart: PartPlan = {
  title: () => say('Breadth-first search: many explorers', '广度优先搜索：许多探路者'),
  Figure: ClonesFigure,

  text: () => {
    const { layers, bfs } = evidence.value;
    const { meetings, deadEnds } = fatesIn(layers);
    const { cost } = bfs.queued;
    return [
      say(
        [
          p`Sun Wukong, the Monkey King, would not bother to backtrack. He can turn his hairs into copies of himself, so he sends a clone into every neighbour that is neither a wall nor visited, and each clone does the same. They all move together, one generation at a time, and each writes its generation on its cell, from 1 at the start.`,
          p`The cells of one generation form a {layer}: the start is layer 1, the cells one move away are layer 2, and so on. Visiting the whole of each layer before the next is {bfs}.`,
        ],
        [
          p`换成孙悟空，他才懒得走回头路。他拔一把毫毛一吹，给每个不是墙、也没有访问过的邻格各派一个分身，每个分身再照此办理。所有分身同时迈步，一步就是一代；每个分身把自己是第几代写在脚下，起点写 1。`,
          p`同一代分身所在的格子构成一{layer}：起点是第 1 层，离起点一步的格子是第 2 层，依此类推。访问完一整层，再访问下一层，这就是{bfs}。`,
        ],
      ),
      meetings.length > 0 &&
        say(
          p`Two clones can reach a cell together, as at ${firstFew(meetings, 2)}. One is enough to go on.`,
          p`两个分身可能同时走到一格，比如 ${firstFew(meetings, 2)}。留一个继续走就够了。`,
        ),
      deadEnds.length > 0 &&
        say(
          p`A clone with nowhere new to go gives up, as at ${firstFew(deadEnds, 6)}.`,
          p`无路可走的分身就地收工，比如 ${firstFew(deadEnds, 6)}。`,
        ),
      cost === Infinity
        ? noRouteText()
        : say(
            p`Generation ${cost + 1} reaches the goal, after ${cost} move(s). No path can be shorter, or an earlier generation would have walked it. So *BFS finds a shortest path*.`,
            p`第 ${cost + 1} 代分身到达终点，一共走了 ${cost} 步。不可能有更短的路径，否则更早的一代就已经到了。所以 *BFS 找到的一定是最短路径*。`,
          ),
      say(
        p`For now, just watch the maze. Part 3 explains the program that moves the clones, and its queue.`,
        p`这一节只看迷宫就够了。驱动分身的程序和其中的队列，留到第 3 节再讲。`,
      ),
    ];
  },

  ledger: () => {
    const { world, layers, bfs } = evidence.value;
    const moves = ringByRing(world);
    const [expected, measured] = [new Layers(world, moves), layers].map(fatesIn);
    return [
      {
        id: 'generation',
        quantity: say('The goal’s layer', '终点在第几层'),
        expected: moves[goalOf(world)] + 1,
        measured: bfs.queued.cost + 1,
        method: say(
          'Work outwards a whole layer at a time, with no queue.',
          '不用队列，从起点整层整层地向外推。',
        ),
      },
      {
        id: 'meetings',
        quantity: say('Clones meet at', '分身相遇处'),
        expected: namesOf(expected.meetings),
        measured: namesOf(measured.meetings),
        method: say(
          'Cells with two or more neighbours in the layer before.',
          '在上一层有不止一个邻格的格子。',
        ),
      },
      {
        id: 'dead-ends',
        quantity: say('Clones give up at', '分身收工处'),
        expected: namesOf(expected.deadEnds),
        measured: namesOf(measured.deadEnds),
        method: say('Cells with no neighbour in the next layer.', '在下一层没有邻格的格子。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, and go on with Next layer. Then change the order of directions, first with many explorers and then with one.',
        toWatch:
          'With many explorers, no order changes a cell’s number, and neighbours always differ by 1. With one explorer, neighbours can have very different numbers.',
        itShows:
          'When every branch is explored at the same pace, the first to arrive has come by a shortest path.',
      },
      {
        toTry: '回到开头，用“下一层”逐层前进。再改变方向顺序，分别看看许多分身和一个探路者的结果。',
        toWatch:
          '用分身时，不论按什么顺序，格子上的数都一样，相邻两格总是相差 1。只有一个探路者时，相邻两格的数可能相差很多。',
        itShows: '所有岔路齐头并进时，最先到达的，走的一定是最短路径。',
      },
    ),
};
