import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import type { Layer } from '../../board/scene.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { NO_CELL, cellOf } from '../../model/world.js';
import { destinationsIn } from './field.js';
import { GoalButtons } from './controls.js';
import { CrowdFigure } from './crowd-figure.js';
import { sharesLayer } from './field-layers.js';
import { nextGoalOn } from './map.js';
import { byCountingReached } from './methods.js';
import { forecast, isNearestGoal } from './reference.js';
import { evidence, nameOf } from './study.js';
import { finite, meanOf, totalOf } from './tally.js';

function goalCells(): number[] {
  const { world } = evidence.value;
  return world.goals.map((goal) => cellOf(world, goal));
}

/** How many walkers end at each goal. */
function sharesBy(destinations: readonly number[]): string[] {
  const ends = evidence.value.walkers.map(({ home }) => destinations[home]);
  return goalCells().map((goal) => String(ends.filter((end) => end === goal).length));
}

function meanWalk(): number | string {
  return meanOf(evidence.value.walkers.map(({ paid }) => paid));
}

function GoalsFigure(): VNode {
  const { world, destinations } = evidence.value;
  const next = nextGoalOn(world);
  const boxed: Layer = { keys: [['flow-boxed', say('Next goal', '下一个终点')]] };
  return (
    <CrowdFigure
      scene={{
        layers: [sharesLayer(goalCells(), destinations), ...(next ? [boxed] : [])],
        badges: next ? [{ cell: cellOf(world, next), kind: 'spotlight' }] : [],
      }}
      readouts={[
        { id: 'goals', label: say('Goals', '终点个数'), value: world.goals.length },
        { id: 'mean', label: say('Mean cost', '平均代价'), value: meanWalk() },
      ]}
      remark={(pointed) => {
        const goal = destinations[pointed];
        if (goal === NO_CELL || goal === pointed) return '';
        return say(` The arrows lead to ${nameOf(goal)}.`, `箭头通向 ${nameOf(goal)}。`);
      }}
    >
      <GoalButtons />
    </CrowdFigure>
  );
}

function sharesText(): VNode {
  const { world, closed, destinations, closedApart } = evidence.value;
  const goals = world.goals.length;
  if (goals === 1) {
    return say(
      p`Your map has only one goal so far, and the flood from it closes ${closed.length} cell(s).`,
      p`你的地图上暂时只有一个终点，从它开始的泛洪关闭了 ${closed.length} 个格子。`,
    );
  }
  const [places, shares] = [listed(goalCells().map(nameOf)), listed(sharesBy(destinations))];
  return say(
    p`Your ${goals} goals are at ${places}. A crowd that sets out now divides among them as ${shares}. The one flood closes ${closed.length} cells, and a separate flood for each goal would close ${closedApart} in all.`,
    p`你的 ${goals} 个终点在 ${places}。人群现在出发，走到各终点的分别有 ${shares} 人。这一次泛洪关闭了 ${closed.length} 个格子；如果每个终点各泛洪一次，一共要关闭 ${closedApart} 个。`,
  );
}

export const goalsPart: PartPlan = {
  title: () => say('Several goals, one flood', '多个终点，一次泛洪'),
  Figure: GoalsFigure,

  text: () => {
    const next = nextGoalOn(evidence.value.world);
    return [
      say(
        p`A hall has several exits, and any of them will do. Put *every* goal in the open list at distance 0 before the flood begins, and change nothing else: in the program, that is just a longer [GOALS]. This is a {multi-source}. It spreads from all the goals at once, so each cell gets its distance to the *nearest* goal, the one that costs least to reach.`,
        p`大厅有好几个出口，走哪个都行。泛洪开始前，把*每个*终点都以距离 0 放入开放列表，别的一概不改；在程序里，只是 [GOALS] 多了几项。这叫{multi-source}。它从各个终点同时向外扩展，于是每个格子得到的是它到*最近*终点的距离。这里的“最近”指走过去的代价最小。`,
      ),
      say(
        p`No walker ever chooses a goal. The figure gives one colour to all the cells whose arrows lead to the same goal, and draws a boundary where two colours meet.`,
        p`没有哪个行人需要挑选终点。图中把箭头通向同一个终点的格子涂成同一种颜色，两种颜色相接的地方画出分界线。`,
      ),
      sharesText(),
      next &&
        say(
          p`“Add a goal” puts one on the boxed cell, ${asXY(next)}. You can drag it anywhere from there.`,
          p`“增加终点”会把新终点放在方框里的 ${asXY(next)}，放好之后可以随意拖动。`,
        ),
    ];
  },

  ledger: () => {
    const { world, closed, walkers, destinations, closedApart } = evidence.value;
    const expected = forecast(world);
    const reached = finite(expected.distances).length;
    return [
      {
        id: 'settled',
        quantity: say('Closed by one flood', '一次泛洪关闭的格子数'),
        expected: reached,
        measured: closed.length,
        method: byCountingReached(),
      },
      {
        id: 'apart',
        quantity: say('Closed by a flood for each goal', '每个终点各泛洪一次关闭的格子数'),
        expected: totalOf(expected.byGoal.map((distances) => finite(distances).length)),
        measured: closedApart,
        method: say('The same for each goal alone, added up.', '对每个终点单独数一遍，再相加。'),
      },
      {
        id: 'nearest',
        quantity: say('Cells led to a nearest goal', '通向最近终点的格子数'),
        expected: reached,
        measured: destinations.filter((goal, cell) => isNearestGoal(world, cell, goal)).length,
        method: say('Every cell with a path should be.', '每个有路径的格子都应当如此。'),
      },
      {
        id: 'shares',
        quantity: say('Walkers at each goal', '各终点的行人数'),
        expected: sharesBy(destinationsIn(expected)).join(', '),
        measured: sharesBy(destinations).join(', '),
        method: say(
          'Give each cell the least of its distances to the goals, and walk everyone by those.',
          '每格取它到各终点的距离中最小的一个，再让每个人按这些距离走一遍。',
        ),
      },
      {
        id: 'mean',
        quantity: say('Mean cost of those that arrive', '到达者的平均代价'),
        expected: meanOf(walkers.map(({ home }) => expected.distances[home])),
        measured: meanWalk(),
        method: say(
          'Average the distances of the cells that they begin on.',
          '求这些人出发格的距离的平均值。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Add two goals and play. Then drag one of them behind a wall, or into the mud.',
        toWatch:
          'The crowd parts along the boundaries. Walls and mud bend them, so a boundary need not lie halfway between two goals.',
        itShows:
          'More goals need no more floods, so long as any goal will do. Walkers bound for different places need one field for each place.',
      },
      {
        toTry: '增加两个终点，播放一遍。再把其中一个拖到墙后，或者拖进泥地。',
        toWatch: '人群沿着分界线分开。墙和泥地会让分界线拐弯，所以它不一定在两个终点的正中间。',
        itShows:
          '只要去哪个终点都行，终点再多也只需泛洪一次。如果各有各的去处，就要为每个去处建一个流场。',
      },
    ),
};
