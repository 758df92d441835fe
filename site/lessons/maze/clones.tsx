import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { listed } from '../../app/wording.js';
import type { Badge } from '../../board/scene.js';
import { routeSteps, settledAndWaiting } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import type { Frame } from '../../model/frame.js';
import { everyCell } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing } from '../reference.js';
import { MazeFigure, usePlayback } from './figure.js';
import { kinOf } from './reference.js';
import { evidence, nameOf, namesOf, workspace } from './study.js';

/** Where clones meet and where they give up, before any reaches the exit; earliest first. */
function fatesBy(steps: readonly number[]): { meetings: number[]; deadEnds: number[] } {
  const { world } = evidence.value;
  const cells = everyCell(world)
    .filter((cell) => steps[cell] < steps[goalOf(world)])
    .sort((a, b) => steps[a] - steps[b]);
  return {
    meetings: cells.filter((cell) => kinOf(world, steps, cell, -1).length > 1),
    deadEnds: cells.filter((cell) => kinOf(world, steps, cell, 1).length === 0),
  };
}

function badgesOf(frame: Frame): Badge[] {
  const { meetings, deadEnds } = fatesBy(evidence.value.everywhere.numbers);
  const badges = [
    ...meetings.map((cell): Badge => ({ cell, kind: 'meeting' })),
    ...deadEnds.map((cell): Badge => ({ cell, kind: 'dead end' })),
  ];
  return badges.filter(({ cell }) => frame.stateOf(cell) === 'settled');
}

function ClonesFigure(): VNode {
  const { world, recordings } = evidence.value;
  const { hasClones } = workspace.settings.value;
  const playback = usePlayback(hasClones ? recordings.queued : recordings.explorer);
  const { frame } = playback;
  const numbers = everyCell(world).map((cell) => frame.numberOf(cell) + 1);
  return (
    <MazeFigure
      {...playback}
      scene={{ badges: hasClones ? badgesOf(frame) : [] }}
      readouts={[
        {
          id: 'generation',
          label: hasClones ? say('Generation', '第几代') : say('Highest number', '最大的数字'),
          value: Math.max(...numbers.filter(Number.isFinite)),
        },
        ...settledAndWaiting(frame),
        routeSteps(frame),
      ]}
    >
      <Choice
        label={say('Explorers', '探路者')}
        value={hasClones}
        options={[
          [false, say('One', '一个')],
          [true, say('Many', '许多分身')],
        ]}
        onChange={(chosen) => {
          workspace.set({ hasClones: chosen });
        }}
      />
    </MazeFigure>
  );
}

function firstFew(cells: readonly number[], count: number): string {
  return listed(cells.slice(0, count).map(nameOf));
}

export const clonesPart: PartPlan = {
  title: () => say('Many explorers', '许多探路者'),
  Figure: ClonesFigure,

  text: () => {
    const { everywhere, clones } = evidence.value;
    const { meetings, deadEnds } = fatesBy(everywhere.numbers);
    return [
      say(
        p`Sun Wukong, the Monkey King, would not bother to back up. He can turn his hairs into copies of himself, so at every fork he sends a clone down each branch. All the clones step together, one *generation* at a time, and each writes its generation on its cell, from 1 at the start. This is *breadth-first search*.`,
        p`换成孙悟空，他才懒得走回头路。拔一把毫毛一吹，每遇到岔路口，就给每条岔路派一个分身。所有分身同时迈步，一步就是一*代*；每个分身把自己是第几代写在脚下，起点写 1。这就是*广度优先搜索*。`,
      ),
      meetings.length > 0 &&
        say(
          p`Two clones can reach a cell together, as at ${firstFew(meetings, 2)}. One is enough to go on.`,
          p`两个分身可能同时走到一格，比如 ${firstFew(meetings, 2)}。留一个继续走就够了。`,
        ),
      deadEnds.length > 0 &&
        say(
          p`A clone with nowhere new to go gives up, as at ${firstFew(deadEnds, 6)}.`,
          p`无处可去的分身就地收工，比如 ${firstFew(deadEnds, 6)}。`,
        ),
      clones.route.length === 0
        ? noRouteText()
        : say(
            p`Generation ${clones.cost + 1} reaches the exit. No route can be shorter, or an earlier generation would have walked it.`,
            p`第 ${clones.cost + 1} 代分身走到了出口。不可能有更短的路线，否则更早的一代就已经走到了。`,
          ),
    ];
  },

  ledger: () => {
    const { world, everywhere, clones } = evidence.value;
    const rings = ringByRing(world);
    const [expected, measured] = [rings, everywhere.numbers].map(fatesBy);
    return [
      {
        id: 'generation',
        quantity: say('Generation at the exit', '到达出口的是第几代'),
        expected: rings[goalOf(world)] + 1,
        measured: clones.cost + 1,
        method: say(
          'Grow rings from the start, counting it as the first.',
          '从起点一圈一圈向外数，起点算第一圈。',
        ),
      },
      {
        id: 'meetings',
        quantity: say('Clones meet at', '分身相遇处'),
        expected: namesOf(expected.meetings),
        measured: namesOf(measured.meetings),
        method: say(
          'Cells with two or more neighbours in the ring before.',
          '在上一圈里有不止一个邻格的格子。',
        ),
      },
      {
        id: 'dead-ends',
        quantity: say('Clones give up at', '分身收工处'),
        expected: namesOf(expected.deadEnds),
        measured: namesOf(measured.deadEnds),
        method: say('Cells with no neighbour in the next ring.', '在下一圈里没有邻格的格子。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Reset, and go a whole ring at a time. Then compare one explorer with many.',
        toWatch:
          'Each ring is one generation. With one explorer, two cells side by side can have very different numbers; with many, never.',
        itShows:
          'When every branch is explored at the same pace, the first to arrive has come the shortest way.',
      },
      {
        toTry: '重置后一圈一圈地前进，再比较一个探路者和许多分身。',
        toWatch:
          '一圈就是一代。只有一个探路者时，相邻两格的数字可能差很多；有了分身，就绝不会这样。',
        itShows: '所有岔路齐头并进时，最先到达的，走的一定是最短的路。',
      },
    ),
};
