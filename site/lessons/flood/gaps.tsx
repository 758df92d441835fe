import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { type World, openCells, pointOf } from '../../model/world.js';
import { goalOf, regionOfStart } from '../reference.js';
import { FloodFigure } from './figure.js';
import { evidence, pricedForecast, workspace } from './study.js';

function openInColumn(world: World, column: number): number[] {
  return openCells(world).filter((cell) => cell % world.width === column);
}

/** The column of the lesson's own map that has the fewest open cells. */
const WALL_COLUMN = (({ world }): number => {
  const counts = Array.from({ length: world.width }, (_, x) => openInColumn(world, x).length);
  return counts.indexOf(Math.min(...counts));
})(workspace.plan);

function gaps(): number[] {
  return openInColumn(workspace.world.value, WALL_COLUMN);
}

export const gapsPart: PartPlan = {
  title: () => say('When there is no path', '没有路径时'),
  Figure: () => (
    <FloodFigure
      scene={{ badges: gaps().map((cell) => ({ cell, kind: 'spotlight' })) }}
      readouts={() => [{ id: 'gaps', label: say('Open gaps', '剩余缺口'), value: gaps().length }]}
    />
  ),

  text: () => {
    const { whole, priced } = evidence.value;
    const places = listed(gaps().map((cell) => asXY(pointOf(priced, cell))));
    return [
      say(
        p`The loop has a second way to end: the open list runs empty. The flood has then closed every cell that can be reached, which is the start’s {component}. Any other cell still has g = ∞. If the goal’s g is still ∞, the program prints [no route].`,
        p`循环还有另一种结束方式：开放列表空了。这时泛洪已经关闭了所有能到达的格子，它们就是起点所在的{component}。其余格子的 g 仍是 ∞。如果终点的 g 仍是 ∞，程序就输出 [no route]。`,
      ),
      gaps().length > 0
        ? say(
            p`The wall at x = ${WALL_COLUMN} is open at ${places}, boxed in the figure.`,
            p`x = ${WALL_COLUMN} 这一列的墙在 ${places} 处有缺口，图中用方框标出。`,
          )
        : say(
            p`The wall at x = ${WALL_COLUMN} is now shut.`,
            p`x = ${WALL_COLUMN} 这一列的墙已经完全封死。`,
          ),
      say(
        p`The goal’s distance is ${whole.cost}, and a flood of the whole map closes ${whole.settled.length} cell(s): exactly those connected to the start.`,
        p`终点的距离是 ${whole.cost}。搜索全图时关闭了 ${whole.settled.length} 个格子，恰好就是与起点连通的那些。`,
      ),
      whole.route.length > 0 &&
        workspace.settings.value.stopsAtGoal &&
        say(
          p`While there is a path, the figure still stops at the goal.`,
          p`只要还有路径，图中的泛洪仍然到终点就停。`,
        ),
    ];
  },

  ledger: () => {
    const { whole, priced } = evidence.value;
    const region = regionOfStart(priced);
    const spreading = say(
      'Spread from the start, with no distances at all.',
      '从起点向外蔓延，完全不计算距离。',
    );
    return [
      {
        id: 'goal',
        quantity: say('The goal’s distance', '终点的距离'),
        expected: pricedForecast.value.numbers[goalOf(priced)],
        measured: whole.cost,
        method: say(
          'Relax every edge until no distance falls.',
          '反复松弛所有的边，直到距离不再变小。',
        ),
      },
      {
        id: 'settled',
        quantity: say('Closed by a whole flood', '搜索全图时关闭的格子'),
        expected: region.size,
        measured: whole.settled.length,
        method: spreading,
      },
      {
        id: 'inside',
        quantity: say('Of those, connected to the start', '其中与起点连通的'),
        expected: region.size,
        measured: whole.settled.filter((cell) => region.has(cell)).length,
        method: spreading,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Wall up the boxed gaps, one at a time.',
        toWatch:
          'The path moves to another gap for as long as there is one. Then the far side is never reached.',
        itShows:
          'To be sure that there is no path, a search must close the start’s whole component. That is much work if the component is large, and little if it is small.',
      },
      {
        toTry: '把方框标出的缺口逐个砌上墙。',
        toWatch: '只要还有缺口，路径就会改道。最后一个堵上后，墙的另一边就再也到不了了。',
        itShows:
          '要确认没有路径，必须关闭起点所在的整个连通分量。连通分量大，工作量就大；连通分量小，工作量也小。',
      },
    ),
};
