import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { Slider } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing, trailTo } from '../reference.js';
import { stepsOf } from '../run.js';
import { queueAfter } from './evidence.js';
import { MazeFigure, StopChoice, usePlayback } from './figure.js';
import { fillQueue } from './reference.js';
import { QueueTable } from './slot-table.js';
import { evidence, namesOf, workspace } from './study.js';

/** The slots of the library's route, from the exit back. */
function chainOfSlots(): number[] {
  const { slots, clones } = evidence.value;
  return clones.route.map((cell) => slots.findIndex((slot) => slot.cell === cell)).reverse();
}

function ReadingFigure(): VNode {
  const { grid, world, recordings, slots } = evidence.value;
  const { stop } = workspace.settings.value;
  const playback = usePlayback(recordings[stop]);
  const { frame } = playback;
  const wanted = useSignal(Infinity);
  const whole = frame.isOver ? chainOfSlots() : [];
  const linkCount = Math.max(whole.length - 1, 0);
  const chain = whole.slice(0, wanted.value + 1);
  const followed = Math.max(chain.length - 1, 0);
  const here = chain.at(-1);
  const label = say('Follow pre', '沿 pre 回溯');
  return (
    <MazeFigure
      {...playback}
      scene={{
        route: chain.map((slot) => slots[slot].cell),
        showsParents: true,
        badges: here === undefined ? [] : [{ cell: slots[here].cell, kind: 'spotlight' }],
      }}
      aside={<QueueTable queue={queueAfter(grid, world, stop, frame.time)} chain={chain} />}
      readouts={[
        { id: 'followed', label: say('Moves back', '已回溯步数'), value: followed },
        { id: 'slot', label: say('At slot', '当前下标'), value: here ?? NOT_YET },
        {
          id: 'pre',
          label: say('Its pre', '它的 pre'),
          value: here === undefined ? NOT_YET : slots[here].pre,
        },
      ]}
    >
      <StopChoice />
      <div class="choice">
        <span class="control-name" aria-hidden>
          {label}
        </span>
        <Slider
          label={label}
          value={followed}
          most={linkCount}
          onChange={(count) => (wanted.value = count === linkCount ? Infinity : count)}
        />
      </div>
    </MazeFigure>
  );
}

export const readingBackPart: PartPlan = {
  title: () => say('Reading the route back', '倒着读出路线'),
  Figure: ReadingFigure,

  text: () => {
    const { route } = evidence.value.clones;
    const chain = chainOfSlots().join(' → ');
    return [
      say(
        p`The search has stored no route, only one [pre] for each cell. In the maze, each is drawn as a small arrow. Going forward the arrows fork, but going back there is never a choice. So begin at the exit, follow [pre] until it is −1, and reverse what you passed.`,
        p`搜索过程没有保存任何路线，每格只存了一个 [pre]，图中画成小箭头。顺着走会遇到岔路，倒着走却从来不用选。所以从出口开始，沿 [pre] 一直走到 −1，再把经过的格子倒过来。`,
      ),
      route.length === 0
        ? noRouteText()
        : say(
            [
              p`The slots are ${chain}.`,
              p`Reversed, their cells are ${namesOf(route)}: a route of ${stepsOf(route)} move(s).`,
            ],
            [
              p`经过的下标是 ${chain}。`,
              p`倒过来，对应的格子是 ${namesOf(route)}，一共 ${stepsOf(route)} 步。`,
            ],
          ),
    ];
  },

  ledger: () => {
    const { world, clones } = evidence.value;
    const slots = fillQueue(world);
    const exit = slots.findIndex(({ cell }) => cell === goalOf(world));
    const route = trailTo(exit, (slot) => slots[slot].pre).map((slot) => slots[slot].cell);
    return [
      {
        id: 'route',
        quantity: say('The route', '路线'),
        expected: namesOf(route),
        measured: namesOf(clones.route),
        method: say(
          'Follow pre through the textbook’s own array.',
          '在照教科书另建的数组里沿 pre 回溯。',
        ),
      },
      {
        id: 'moves',
        quantity: say('Moves', '步数'),
        expected: ringByRing(world)[goalOf(world)],
        measured: stepsOf(clones.route),
        method: say('Count the rings out to the exit.', '数一数到出口有几圈。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Pull “Follow pre” back to nothing, then move it on one notch at a time.',
        toWatch:
          'The table leaps to the slot that pre names, while the route grows by one cell and the generation falls by one.',
        itShows:
          'One small number for each cell is enough to hold a shortest route to all of them.',
      },
      {
        toTry: '把“沿 pre 回溯”拉回零，再一格一格地往前推。',
        toWatch: '表格跳到 pre 所指的那一行，同时路线加长一格，格子上的数字减一。',
        itShows: '每格只存一个小小的数，就存下了通往所有格子的最短路线。',
      },
    ),
};
