// Says where a finding is, and why it is a fault.
import type { Finding, Judgement } from 'floodpath/check';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import type { World } from '../model/world.js';
import { searchInText, styleOf } from './names.js';

export function placeOf(finding: Finding, { reading }: Judgement): string {
  const { line } = finding;
  if (!('list' in finding)) return say(`Line ${line} of the output`, `输出的第 ${line} 行`);
  const { list, index } = finding;
  const cell = styleOf(reading)(finding.cell);
  const step =
    list === 'order'
      ? say(`Visit ${index + 1}, to ${cell}`, `第 ${index + 1} 次访问，${cell}`)
      : index === 0
        ? say(`The path’s first cell, ${cell}`, `路径的第一格，${cell}`)
        : say(`Step ${index} of the path, to ${cell}`, `路径的第 ${index} 步，走到 ${cell}`);
  return step + say(`, on line ${line} of the output`, `，见输出的第 ${line} 行`);
}

export function reasonFor(finding: Finding, judgement: Judgement, world: World): string {
  const { algorithm, shortest, reading, path } = judgement;
  const show = styleOf(reading);
  const [start, goal] = [show(world.starts[0]), show(world.goals[0])];
  const before = 'index' in finding ? show(path.at(finding.index - 1) ?? finding.cell) : '';
  switch (finding.code) {
    case 'wrong-start':
      return say(`This is not the start, which is ${start}.`, `这不是起点，起点是 ${start}。`);
    case 'off-map':
      return say(
        'This cell is off the map. Test the bounds before you look at a neighbour.',
        '这个格子在地图之外。查看相邻格子之前，要先判断是否越界。',
      );
    case 'wall':
      return say('This cell is a wall.', '这个格子是墙，不能走。');
    case 'jump':
      return say(
        `It is not beside the cell before it, ${before}. A path is read back through the predecessors; it is not the list of all visited cells.`,
        `它与前一格 ${before} 不相邻。路径要沿着前驱倒推得到，不是把访问过的格子都列出来。`,
      );
    case 'diagonal':
      return say(
        `The step from ${before} is diagonal. If your program may move so, choose 8 directions.`,
        `从 ${before} 到这里是斜着走的。如果你的程序允许斜走，请选择 8 个方向。`,
      );
    case 'corner':
      return say(
        `The step from ${before} cuts the corner of a wall, which the chosen moves forbid.`,
        `从 ${before} 斜着走过来会擦到墙角，当前选择的走法不允许这样走。`,
      );
    case 'barrier':
      return say(`A thin wall bars the step from ${before}.`, `它和 ${before} 之间隔着一道薄墙。`);
    case 'unreached':
      return say(
        'No cell visited so far leads here in one step, so the search cannot have found it yet.',
        '从已访问的任何格子出发，都不能一步走到这里，搜索此时还不可能发现它。',
      );
    case 'repeat':
      return say('This cell has come up before.', '这个格子前面已经出现过了。');
    case 'stops-short':
      return shortest === null && finding.list === 'order'
        ? say(
            'The search ends here, but other cells can still be reached. Only when none is left may it say that there is no path.',
            '搜索到这里就结束了，可是还有能到达的格子没有访问。全部访问完，才能断定没有路径。',
          )
        : say(
            `The list ends here, and not at the goal, ${goal}.`,
            `到这里就结束了，没有停在终点 ${goal}。`,
          );
    case 'detour': {
      const [value, least] = [finding.value, finding.betterValue].map((each) => showNumber(each));
      const better = show(finding.better);
      return say(
        `This step leaves every shortest path. From ${before}, by way of ${better}, the whole path comes to ${least}. After this step the best is ${value}.`,
        `这一步偏离了所有的最短路径。从 ${before} 改走 ${better}，全程是 ${least}；走了这一步，全程至少是 ${value}。`,
      );
    }
    case 'out-of-order': {
      const [value, least] = [finding.value, finding.betterValue].map((each) => showNumber(each));
      const [better, search] = [show(finding.better), searchInText(algorithm ?? 'dijkstra')];
      const key = algorithm === 'astar' ? say('f', ' f 值') : say('distance', '距离');
      return say(
        `It is too early. In ${search} the cell of least ${key} comes next. This one has ${value}, while ${better}, with ${least}, is still waiting.`,
        `访问得太早了。${search.trim()}总是先访问${key}最小的格子。这一格的${key}是 ${value}，而${key}为 ${least} 的 ${better} 还没有访问。`,
      );
    }
    case 'not-deepest':
      return say(
        `Depth-first search backtracks only from a dead end, and ${show(finding.better)} is still to be tried.`,
        `深度优先搜索只有无路可走时才回溯，而此时 ${show(finding.better)} 还没有试过。`,
      );
    case 'wrong-cost': {
      const [stated, actual] = [finding.stated, finding.actual].map((each) => showNumber(each, 4));
      return say(
        `It gives ${stated}, but the cost should be ${actual}.`,
        `输出的是 ${stated}，但代价应为 ${actual}。`,
      );
    }
    case 'wrong-steps':
      return say(
        `It gives ${finding.stated} as the number of steps, but that is ${finding.actual}.`,
        `输出的步数是 ${finding.stated}，但应为 ${finding.actual}。`,
      );
    case 'path-exists':
      return say(
        `It says that there is no path, but there is one of length ${showNumber(shortest ?? Infinity)}.`,
        `程序认为没有路径，但其实有一条长度为 ${showNumber(shortest ?? Infinity)} 的路径。`,
      );
    case 'no-path-exists':
      return say(
        'It gives a length, but no path joins the start to the goal.',
        '程序给出了路径长度，但起点和终点之间根本没有路径。',
      );
  }
}
