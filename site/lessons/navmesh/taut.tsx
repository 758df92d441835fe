import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { anyAngleLayer } from '../../board/mesh.js';
import type { Layer } from '../../board/scene.js';
import { NOT_YET } from '../../figure/readouts.js';
import { type Playable, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { centreOf, gapBetween, lengthOf, packPoints } from '../../model/plane.js';
import { isOpen, isSamePoint } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import type { Corner } from './corners.js';
import { drawDot, guideLayer, meshScene, onScreen } from './marks.js';
import { jutsOut, wallCorners } from './reference.js';
import { stringAt } from './string.js';
import { corners, evidence, threadings, workspace } from './study.js';
import { shortestRow, wallText } from './wording.js';

const PULLING: Playable = {
  stepCount: 20,
  layerEnds: Int32Array.of(5, 10, 15, 20),
  layerNoun: () => say('stage', '阶段'),
};

function pulled(share: number): Point[] {
  return stringAt(evidence.value.routes.shortest, threadings.value, share);
}

function bends(): Point[] {
  return evidence.value.routes.shortest.slice(1, -1);
}

function jutting(): Corner[] {
  return corners.value.filter((corner) => corner.jutsOut);
}

function cornerLayer(marksEveryCorner: boolean, beads: readonly Point[]): Layer {
  const marked = marksEveryCorner ? corners.value : jutting();
  return {
    over: (pen): void => {
      const { palette, context } = pen;
      for (const bead of beads) drawDot(pen, bead, palette.start, palette.floor);
      for (const { point, jutsOut: isJutting } of marked) {
        if (isJutting) {
          drawDot(pen, point, palette.waiting, palette.ink);
          continue;
        }
        const { x, y } = onScreen(pen, point);
        context.rect(x - 6, y - 6, 12, 12);
        pen.fill(palette.floor);
        pen.stroke(palette.ink, 0, 1.5);
      }
    },
    keys: [
      ['mesh-jutting', say('Corner that juts out', '凸出的墙角')],
      ...(marksEveryCorner ? [['mesh-nook', say('Nook', '凹进的角落')] as const] : []),
    ],
  };
}

function describe(cell: Point): string {
  const isBend = ({ point }: Corner): boolean => bends().some((bend) => isSamePoint(bend, point));
  const touching = corners.value.filter(({ point }) => gapBetween(point, centreOf(cell)) < 1);
  const corner = touching.find(isBend) ?? touching.at(0);
  if (!corner) {
    return isOpen(evidence.value.world, cell)
      ? say(
          `${asXY(cell)} touches no corner, so nothing here could hold a string.`,
          `${asXY(cell)} 不挨着任何墙角，这里挂不住绳子。`,
        )
      : wallText(cell);
  }
  const [name, angle] = [asXY(corner.point), corner.openAngle];
  if (!corner.jutsOut) {
    return say(
      `Corner ${name} is a nook. A string would pull straight out of it.`,
      `${name} 是凹进的角落，绳子一拉就会离开这里。`,
    );
  }
  return say(
    `Corner ${name} juts out, with ${angle}° of open ground round it. The route ${isBend(corner) ? 'bends' : 'does not bend'} here.`,
    `墙角 ${name} 是凸出的，周围有 ${angle}° 的空地。路线${isBend(corner) ? '' : '不'}在这里转弯。`,
  );
}

function TautFigure(): VNode {
  const { marksEveryCorner } = workspace.settings.value;
  const timeline = useTimeline([PULLING], 15);
  const share = timeline.time / PULLING.stepCount;
  const string = pulled(share);
  return (
    <Figure
      timeline={timeline}
      scene={meshScene(
        guideLayer(pulled(0), say('Slack string', '松弛的绳子')),
        anyAngleLayer(packPoints(string), say('String', '绳子')),
        cornerLayer(marksEveryCorner, string.slice(1, -1)),
      )}
      readouts={[
        { id: 'pull', label: say('Pulled', '拉紧程度'), value: `${Math.round(100 * share)}%` },
        { id: 'length', label: say('String’s length', '绳长'), value: lengthOf(string) },
        { id: 'doors', label: say('Doors passed', '穿过的门'), value: threadings.value.length },
        {
          id: 'bends',
          label: say('Corners that hold it', '挂绳的墙角'),
          value: share === 1 && string.length > 0 ? bends().length : NOT_YET,
        },
      ]}
      hint={say(
        'Drag the slider to slacken and pull the string. Point beside a corner to ask about it.',
        '拖动滑块，放松或拉紧绳子。指向墙角旁的格子，可以查看这个角。',
      )}
      explain={describe}
    >
      <Choice
        label={say('Mark corners', '标出的角')}
        value={marksEveryCorner}
        options={[
          [false, say('That jut out', '凸出的')],
          [true, say('All', '全部')],
        ]}
        onChange={(chosen) => {
          workspace.set({ marksEveryCorner: chosen });
        }}
      />
    </Figure>
  );
}

export const tautPart: PartPlan = {
  title: () => say('Pull the route taut', '把路线拉紧'),
  Figure: TautFigure,

  text: () => {
    const [slack, taut] = [lengthOf(pulled(0)), lengthOf(pulled(1))];
    const [all, some] = [corners.value.length, jutting().length];
    return [
      say(
        p`Why number only corners? Thread a string through the middle of each door on the way, and pull both ends. A bend in open ground has nothing to hold it, so it straightens, and the string gets shorter. The only bends that last are those caught on a corner that *juts out*.`,
        p`为什么只给墙角写数字？拿一根绳子，从沿途每道门的正中穿过，再把两头拉紧。空地上的弯没有东西挂着，一拉就直，绳子也跟着变短。最后留下的弯，全都挂在*凸出*的墙角上。`,
      ),
      taut === Infinity
        ? noRouteText()
        : say(
            p`This string passes ${threadings.value.length} door(s). It is ${slack} long when slack, and ${taut} when taut, with ${bends().length} bend(s). Of the mesh’s ${all} corners, ${some} jut out, and no shortest route on this map can bend anywhere else.`,
            p`这根绳子穿过 ${threadings.value.length} 道门，松弛时长 ${slack}，拉紧后长 ${taut}，剩下 ${bends().length} 个弯。导航网格共有 ${all} 个角，其中 ${some} 个是凸出的；这张地图上任何一条最短路线，都不会在别处转弯。`,
          ),
      say(
        p`Many games do just this: choose the doors first, and then pull. They get the best route through those doors, which may be the wrong doors. Polyanya has nothing to pull. It turns only where a line grazes a corner, so following the roots back from the goal gives a route that is taut already.`,
        p`很多游戏正是这样做的：先选好要过的门，再拉紧。得到的是穿过这些门的最短路线，可门本身未必选对了。Polyanya 用不着拉：它只在直线擦过墙角的地方转弯，从终点沿着各个根点回溯，得到的路线本来就是绷紧的。`,
      ),
    ];
  },

  ledger: () => {
    const { world } = evidence.value;
    return [
      shortestRow(say('Length of the taut string', '拉紧后的绳长'), lengthOf(pulled(1))),
      {
        id: 'jutting',
        quantity: say('Corners that jut out', '凸出的墙角'),
        expected: wallCorners(world).filter((corner) => jutsOut(world, corner)).length,
        measured: jutting().length,
        method: say(
          'Count the places where just one of four cells is a wall.',
          '数出周围四格里恰有一格是墙的交点。',
        ),
      },
      {
        id: 'bends',
        quantity: say('Bends at such corners', '落在这些墙角上的弯'),
        expected: bends().filter((bend) => jutsOut(world, bend)).length,
        measured: bends().length,
        method: say('Look at the four cells round each bend.', '查看每个弯周围的四格。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Play, or drag the slider to and fro. Mark all corners. Then build a wall across the string, or remove one that holds it.',
        toWatch:
          'The length never grows as you pull. A bead marks where the string crosses each door, and slides along it until the string runs straight through it or a corner stops it. No nook ever holds the string.',
        itShows:
          'There are endlessly many routes across a plane, but a shortest one is just a list of corners.',
      },
      {
        toTry: '播放，或来回拖动滑块。标出全部的角。再砌一面墙拦住绳子，或者拆掉挂着绳子的墙。',
        toWatch:
          '越拉，绳长只减不增。珠子标出绳子穿过每道门的位置，它沿着门滑动，直到绳子在那里变直，或被墙角挡住。凹进的角落从来挂不住绳子。',
        itShows: '平面上的路线有无穷多条，而最短的那条不过是一串墙角。',
      },
    ),
};
