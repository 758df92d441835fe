import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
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
  title: () => say('No way through', '无路可走'),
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
        p`The rule has a second way to end: nothing is left waiting. Then the water has been everywhere that it can go, and a cell without a number cannot be reached. We write its distance as ∞.`,
        p`这条规则还有另一种结束方式：没有格子在等待了。这时水已经流遍了所有能去的地方，还没有数字的格子就是到不了的，它的距离记作 ∞。`,
      ),
      gaps().length > 0
        ? say(
            p`The wall in column ${WALL_COLUMN} is open at ${places}, boxed in the figure.`,
            p`第 ${WALL_COLUMN} 列的墙在 ${places} 处有缺口，图中用方框标出。`,
          )
        : say(
            p`The wall in column ${WALL_COLUMN} is now shut.`,
            p`第 ${WALL_COLUMN} 列的墙已经完全封死。`,
          ),
      say(
        p`The goal’s number is ${whole.cost}, and a full flood settles ${whole.settled.length} cell(s): exactly those connected to the start.`,
        p`终点的数字是 ${whole.cost}。洪水漫完后确定了 ${whole.settled.length} 个格子，恰好就是与起点连通的那些。`,
      ),
      whole.route.length > 0 &&
        workspace.settings.value.stopsAtGoal &&
        say(
          p`While there is a route, the figure still stops at the goal.`,
          p`只要还有路，图中的洪水仍然到终点就停。`,
        ),
    ];
  },

  ledger: () => {
    const { whole, priced } = evidence.value;
    const region = regionOfStart(priced);
    const spreading = say(
      'Spread from the start, with no numbers at all.',
      '从起点向外蔓延，完全不用数字。',
    );
    return [
      {
        id: 'goal',
        quantity: say('The goal’s number', '终点的数字'),
        expected: pricedForecast.value.numbers[goalOf(priced)],
        measured: whole.cost,
        method: say('Lower numbers until none can fall.', '反复调低各格的数字，直到不能再低。'),
      },
      {
        id: 'settled',
        quantity: say('Settled by a full flood', '漫完后确定的格子'),
        expected: region.size,
        measured: whole.settled.length,
        method: spreading,
      },
      {
        id: 'inside',
        quantity: say('Of those, in the start’s region', '其中与起点连通的'),
        expected: region.size,
        measured: whole.settled.filter((cell) => region.has(cell)).length,
        method: spreading,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Click the boxed gaps to close them, one at a time.',
        toWatch:
          'The route moves to another gap for as long as there is one. Then the far side goes dry.',
        itShows:
          '“No route” is the dearest answer: to be sure of it, the flood must fill the start’s whole region.',
      },
      {
        toTry: '逐个点击方框标出的缺口，把它们堵上。',
        toWatch: '只要还有缺口，路线就会改道。最后一个堵上，墙的另一边就全干了。',
        itShows: '“没有路”是最费力的答案：要确认它，洪水必须漫遍起点所在的整个区域。',
      },
    ),
};
