import { say } from '../../app/language.js';
import { asRowColumn } from '../../app/wording.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { MAZE_CHECKS } from './checks.js';
import { MAZE_EXERCISES } from './exercises.js';
import { clonesPart } from './clones.js';
import { explorerPart } from './explorer.js';
import { queuePart } from './queue.js';
import { readingBackPart } from './reading-back.js';
import { evidence, workspace } from './study.js';
import { tiesPart } from './ties.js';

export const mazeLesson: LessonPlan = {
  workspace,
  title: () => say('The maze', '迷宫'),
  blurb: () =>
    say(
      'A stack finds a way out. A queue finds the shortest.',
      '用栈能找到出路，用队列能找到最短的出路。',
    ),
  lead: () => {
    const { starts, goals } = workspace.world.value;
    const [start, exit] = [starts[0], goals[0]].map(asRowColumn);
    return say(
      p`Here is the maze from the data structures textbook. Get from the disc at ${start} to the diamond at ${exit}, in as few moves as you can. As in the textbook, points are (row, column).`,
      p`这是数据结构教科书里的那个迷宫：从 ${start} 的圆点走到 ${exit} 的菱形，步数越少越好。和教科书一样，坐标写作（行，列）。`,
    );
  },
  parts: [explorerPart, clonesPart, queuePart, readingBackPart, tiesPart],
  exercises: MAZE_EXERCISES,
  checks: () => runChecks(MAZE_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Every move costs the same, and there are no diagonals. The next lesson gives cells a price.',
        'Neighbours are tried up, right, down, left. Another order changes the explorer’s route and the slots, but no generation.',
        'This queue never reuses a slot. A program that needs no pre can use a circular queue, and less memory.',
        'Here front is the next slot to be taken. Some textbooks keep it one slot earlier.',
      ],
      [
        '每一步的代价都相同，也不能斜走。下一课会给格子标上价格。',
        '邻格按上、右、下、左的顺序尝试。换一种顺序，探路者的路线和各格的下标会变，但每格属于第几代不变。',
        '这个队列从不重复使用位置。如果不需要 pre，可以改用循环队列来节省内存。',
        '这里的队头指向下一个要出队的位置，有些教科书让它指向前一个位置。',
      ],
    ),
  credits: [
    {
      work: 'É. Lucas, “Récréations mathématiques”, 1882.',
      why: () =>
        say(
          'Sets out Trémaux’s way through a maze, with marks and backing up.',
          '记载了 Trémaux 靠做记号和回退走迷宫的方法。',
        ),
    },
    {
      work: 'E. F. Moore, “The shortest path through a maze”, 1959.',
      why: () => say('Numbers the cells generation by generation.', '提出了逐代给格子编号的方法。'),
    },
    {
      work: 'C. Y. Lee, “An algorithm for path connections and its applications”, 1961.',
      why: () => say('The same wave, for routing wires.', '把同样的波前扩展用于电路布线。'),
    },
  ],
};
