import type { VNode } from 'preact';
import { say } from '../../../app/language.js';
import { showNumber } from '../../../app/wording.js';
import type { Tables } from './program.js';
import { NODES } from './shape.js';

interface RoundsTableProps {
  /** The rounds so far. The last may be under way. */
  rounds: readonly Tables[];
}

/** The textbook's table. Rounds still to come are blank, so that the reader can try them first. */
export function RoundsTable({ rounds }: RoundsTableProps): VNode {
  const nodes = [...NODES.keys()];
  const joined = [...new Set(rounds.flatMap(({ inS }) => nodes.filter((node) => inS[node])))];
  const entries = (round: number, array: 'dist' | 'path'): VNode[] =>
    nodes.map((node) => {
      const value = rounds.at(round)?.[array][node];
      const isChanged =
        round > 0 && value !== undefined && value !== rounds[round - 1][array][node];
      const text = value === undefined ? '' : showNumber(value);
      return (
        <td key={node} class={node === 0 ? 'first' : undefined}>
          {isChanged ? <mark>{text}</mark> : text}
        </td>
      );
    });
  return (
    <table class="rounds">
      <caption class="for-readers">{say('Each round’s result', '每一轮的结果')}</caption>
      <thead>
        <tr>
          <th rowSpan={2} scope="col">
            {say('Round', '轮')}
          </th>
          <th rowSpan={2} scope="col">
            S
          </th>
          {['dist', 'path'].map((array) => (
            <th key={array} colSpan={nodes.length} scope="colgroup" class="first">
              {array}
            </th>
          ))}
        </tr>
        <tr>
          {[...nodes, ...nodes].map((node, column) => (
            <th key={column} scope="col" class={node === 0 ? 'first' : undefined}>
              {node}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...nodes, nodes.length].map((round) => (
          <tr key={round}>
            <th scope="row">{round}</th>
            <td class="set">
              {round < rounds.length &&
                `{${joined.filter((node) => rounds[round].inS[node]).join()}}`}
            </td>
            {entries(round, 'dist')}
            {entries(round, 'path')}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
