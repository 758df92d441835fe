import type { VNode } from 'preact';
import { say } from '../app/language.js';
import type { Refusal } from '../model/tools.js';
import type { Controls } from './controls.js';

const REASONS: Record<Refusal, () => string> = {
  'marker on wall': () =>
    say('A start or goal cannot stand on a wall.', '起点和终点不能放在墙上。'),
  'marker on marker': () =>
    say(
      'That cell is taken. Each start and goal needs a cell of its own.',
      '这一格已经被占用了，起点和终点必须各占一格。',
    ),
  'wall on marker': () =>
    say(
      'A wall cannot be built on a start or goal. Move it away first.',
      '起点和终点所在的格子不能砌墙，请先把它移开。',
    ),
  'last start': () =>
    say(
      'A map needs a start. Add another before you remove this one.',
      '地图上至少要有一个起点，请先添加一个，再删除这个。',
    ),
};

/** The line under a map. It gives way to the reason why an edit was refused, while there is one. */
export function Explanation({ controls, text }: { controls: Controls; text: string }): VNode {
  const { refusal } = controls;
  return (
    <p class="explanation">{refusal ? <strong role="alert">{REASONS[refusal]()}</strong> : text}</p>
  );
}
