import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import type { Layer } from '../../board/scene.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { NO_CELL, cellOf } from '../../model/world.js';
import { destinationsIn } from './chart.js';
import { GoalButtons } from './controls.js';
import { CrowdFigure } from './crowd-figure.js';
import { sharesLayer } from './field-layers.js';
import { nextGoalOn } from './map.js';
import { byCountingNumbered } from './methods.js';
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
        return say(` Leads to ${nameOf(goal)}.`, `通往 ${nameOf(goal)}。`);
      }}
    >
      <GoalButtons />
    </CrowdFigure>
  );
}

function sharesText(): VNode {
  const { world, inward, destinations, settledApart } = evidence.value;
  const [goals, settled] = [world.goals.length, inward.settled.length];
  if (goals === 1) {
    return say(
      p`Your map has only one goal so far, and it takes all ${settled} numbered cell(s).`,
      p`你的地图上暂时只有一个终点，${settled} 个有数字的格子全归它。`,
    );
  }
  const [places, shares] = [listed(goalCells().map(nameOf)), listed(sharesBy(destinations))];
  return say(
    p`Your ${goals} goals, at ${places}, draw ${shares} of the walkers. The one flood settles ${settled} cells, where a flood for each goal would settle ${settledApart}.`,
    p`你的 ${goals} 个终点在 ${places}，分别引来 ${shares} 个行人。这一场洪水确定了 ${settled} 个格子；若每个终点各放一次水，一共要确定 ${settledApart} 个。`,
  );
}

export const goalsPart: PartPlan = {
  title: () => say('More goals, one flood', '多个终点，一场洪水'),
  Figure: GoalsFigure,

  text: () => {
    const next = nextGoalOn(evidence.value.world);
    return [
      say(
        p`A hall has several exits, and any will do. Write 0 on *every* goal before the flood begins, and change nothing else. The water spreads from all of them at once, so each cell’s number is its cost to the goal that is cheapest to reach.`,
        p`大厅有好几个出口，走哪个都行。放水之前，先给*每个*终点都写上 0，别的一概不改。水从各个终点同时漫开，于是每一格的数字，就是它走到最便宜的那个终点的代价。`,
      ),
      say(
        p`No walker ever chooses a goal. Where two waters meet they leave a *watershed*, and the arrows on its two sides lead to different goals.`,
        p`没有哪个行人需要挑选终点。两股水相遇的地方留下一道*分水岭*，两侧的箭头各自通向不同的终点。`,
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
    const { world, inward, walkers, destinations, settledApart } = evidence.value;
    const expected = forecast(world);
    const numbered = finite(expected.numbers).length;
    return [
      {
        id: 'settled',
        quantity: say('Settled by one flood', '一场洪水确定的格子'),
        expected: numbered,
        measured: inward.settled.length,
        method: byCountingNumbered(),
      },
      {
        id: 'apart',
        quantity: say('Settled by a flood for each goal', '各放一次水确定的格子'),
        expected: totalOf(expected.byGoal.map((numbers) => finite(numbers).length)),
        measured: settledApart,
        method: say('The same for each goal alone, added up.', '对每个终点单独数一遍，再相加。'),
      },
      {
        id: 'nearest',
        quantity: say('Cells led to a cheapest goal', '通向最便宜终点的格子'),
        expected: numbered,
        measured: destinations.filter((goal, cell) => isNearestGoal(world, cell, goal)).length,
        method: say('Every numbered cell should be.', '每个有数字的格子都应当如此。'),
      },
      {
        id: 'shares',
        quantity: say('Walkers at each goal', '各终点的行人'),
        expected: sharesBy(destinationsIn(expected)).join(', '),
        measured: sharesBy(destinations).join(', '),
        method: say(
          'Give each cell the lowest of its costs to the goals, and walk everyone down.',
          '每格取它到各终点的代价中最小的，再让每个人下坡。',
        ),
      },
      {
        id: 'mean',
        quantity: say('Mean cost of those that arrive', '到达者的平均代价'),
        expected: meanOf(walkers.map(({ home }) => expected.numbers[home])),
        measured: meanWalk(),
        method: say('Average the numbers that they begin on.', '求各人出发那一格的数字的平均值。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Add two goals and play. Then drag one of them behind a wall, or into the mud.',
        toWatch:
          'The crowd parts along the watershed. Walls and mud bend that line, so it is seldom halfway between the goals.',
        itShows:
          'More goals need no more floods, so long as any goal will do. Walkers bound for different places need one field for each place.',
      },
      {
        toTry: '增加两个终点，播放一遍。再把其中一个拖到墙后，或者拖进泥里。',
        toWatch: '人群沿着分水岭分流。墙和泥地会让这条线拐弯，所以它很少正好在两个终点中间。',
        itShows:
          '只要去哪个终点都行，终点再多也只需放一次水。各有各的去处，才需要给每个去处建一个流场。',
      },
    ),
};
