import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { GraphFigure } from './graph/figure.js';
import { pathTo } from './graph/program.js';
import { GOAL, NODES, leastCostTo } from './graph/shape.js';
import { graphEvidence, workspace } from './study.js';

export const relaxationPart: PartPlan = {
  word: 'relaxation',
  title: () => say('Relaxation', '松弛'),
  Figure: GraphFigure,

  text: () => {
    const { run, histories } = graphEvidence.value;
    const longest = histories.reduce((a, b) => (b.length > a.length ? b : a));
    const [node, falls] = [histories.indexOf(longest), longest.join(' → ')];
    const [first, cost] = [histories[GOAL][0], run.end.variables.dist[GOAL]];
    const path = pathTo(GOAL, run.end.variables).join(' → ');
    return [
      say(
        [
          p`On our map a cell costs the same from every side, and its neighbour with the least g is closed first. So the first distance that Dijkstra’s algorithm writes on a cell is already its best, and it may seem enough to ask whether a neighbour has been reached, instead of testing [newG < g[ny][nx]]. In general it is not. To see why, take a {graph} in which each {edge} has a weight of its own.`,
          p`Textbooks keep such a graph in an {adjacency-matrix}, and use other names: [dist] is our g, [path] holds the predecessors, and the set S is the closed list. Each round puts the nearest {node} outside S into S, and then relaxes its edges. To *relax* the edge from u to v is to ask whether [dist[u] + weight < dist[v]]. If so, the way through u is better, so [dist[v]] falls to that sum and [path[v]] becomes u.`,
          p`In the figure, the number beside a node is its [dist], and a thick arrow comes from its predecessor. The table has a row for each round, and marks what changed.`,
        ],
        [
          p`在我们的地图上，从哪个方向进入一个格子，代价都一样，而它的邻格中，g 最小的那个总是最先关闭。所以 Dijkstra 算法第一次给格子写下的距离就已经是最短的，似乎只要判断邻格是否到达过就够了，不必比较 [newG < g[ny][nx]]。一般情况下并非如此。换一张每条{edge}各有权值的{graph}，就能看出原因。`,
          p`教材里常用{adjacency-matrix}存储这样的图，叫法也不同：结点叫顶点，[dist] 就是我们的 g，[path] 存放前驱，集合 S 就是关闭列表。每一轮先把 S 之外距离最小的{node}加入 S，再松弛从它出发的各条边。*松弛*从 u 到 v 的边，就是检查 [dist[u] + 权值 < dist[v]] 是否成立。如果成立，说明经过 u 更近，于是把 [dist[v]] 改成这个和，把 [path[v]] 改成 u。`,
          p`图中结点旁边的数是它的 [dist]，粗箭头来自它的前驱。表格每轮一行，并标出了这一轮改动的值。`,
        ],
      ),
      longest.length > 1
        ? say(
            p`With these weights, the distance of node ${node} goes ${falls} before it is final. A program that kept each node’s first distance would have left it at ${longest[0]}.`,
            p`按现在的权值，结点 ${node} 的距离经历了 ${falls} 才确定下来。如果程序只保留第一次得到的距离，它就会停在 ${longest[0]}。`,
          )
        : say(
            p`With these weights, every node’s first distance happens to be its best. Restore the weights to see one fall.`,
            p`按现在的权值，每个结点第一次得到的距离恰好都是最短的。还原权值，就能看到距离变小的情形。`,
          ),
      say(
        p`The shortest path to node ${GOAL} is ${path}, and costs ${cost}.`,
        p`到结点 ${GOAL} 的最短路径是 ${path}，代价为 ${cost}。`,
      ),
      first > cost &&
        say(
          p`When the search first reached that node, its distance was ${first}. This is why a search may stop only when the goal is closed, and not when it is first reached.`,
          p`而搜索第一次到达这个结点时，它的距离是 ${first}。所以必须等到终点被关闭才能停止，不能一到达终点就停。`,
        ),
    ];
  },

  ledger: () =>
    [...NODES.keys()].slice(1).map((node) => ({
      id: `dist-${node}`,
      quantity: `dist[${node}]`,
      expected: leastCostTo(node, workspace.settings.value.weights),
      measured: graphEvidence.value.run.end.variables.dist[node],
      method: say(
        'Add up every path to it, and take the least.',
        '算出每一条路径的代价，取最小的。',
      ),
    })),

  closing: () =>
    say(
      {
        toTry:
          'Rewind, and work out each row of the table on paper before you step. Then change some weights and do it again.',
        toWatch:
          'When a distance falls, the thick arrow into that node changes too. Once a node is in S, its entries never change.',
        itShows:
          'A distance outside S is only the best so far. Keep the test even on a grid: A*, in the next lesson, goes wrong without it.',
      },
      {
        toTry: '回到开头，每按一次“单步”之前，先在纸上算出表格的下一行。再改几个权值，重做一遍。',
        toWatch: '距离变小时，指向该结点的粗箭头也会随之改变。结点一旦加入 S，它的各项就不再变化。',
        itShows:
          'S 之外的距离只是“目前最短”。即使在网格上也要保留这个判断：下一课的 A* 少了它就会出错。',
      },
    ),
};
