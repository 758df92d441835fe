import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../app/language.js';
import { showValue } from '../../board/readouts.js';
import type { QueueVariables } from './queue-program.js';
import { type StackVariables, onStack } from './stack-program.js';
import './slot-table.css';

interface SlotRow {
  values: (number | string)[];
  pointer: string;
  look: 'settled' | 'waiting' | 'route' | 'empty';
}

interface SlotTableProps {
  title: string;
  headings: string[];
  rows: SlotRow[];
  /** The row to keep in view. */
  watched: number;
}

/** An array as a textbook draws it: a row for each slot, with pointers at the side. */
function SlotTable({ title, headings, rows, watched }: SlotTableProps): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = scroller.current?.querySelectorAll<HTMLElement>('tbody tr')[watched];
    // scrollIntoView would move the page too.
    if (row) scroller.current?.scrollTo(0, row.offsetTop - scroller.current.clientHeight * 0.7);
  }, [watched, rows.length]);
  return (
    <div class="slots">
      <div ref={scroller} tabIndex={0} role="group" aria-label={title}>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              <th scope="col" class="pointer">
                {title}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ values, pointer, look }, slot) => (
              <tr key={slot} class={look}>
                {headings.map((_, column) => (
                  <td key={column}>
                    {column <= values.length && showValue([slot, ...values][column])}
                  </td>
                ))}
                <td class="pointer">{pointer}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function placeHeadings(): string[] {
  return say(['slot', 'row', 'col'], ['下标', '行', '列']);
}

function arrowFor(rows: number, columns: number): string {
  if (rows === 0) return columns > 0 ? '→' : '←';
  return rows > 0 ? '↓' : '↑';
}

export function StackTable({ variables }: { variables: StackVariables }): VNode {
  const { top, DR, DC } = variables;
  const rows = onStack(variables).map(({ row, col, dir }, slot): SlotRow => ({
    values: [row, col, dir < 0 ? dir : `${dir}${arrowFor(DR[dir], DC[dir])}`],
    pointer: slot === top ? '◂top' : '',
    look: 'waiting',
  }));
  return (
    <SlotTable
      title={say('Stack', '栈')}
      headings={[...placeHeadings(), 'dir']}
      rows={rows}
      watched={top}
    />
  );
}

interface QueueTableProps {
  variables: QueueVariables;
  /** The slots reached so far by following `pre`. */
  chain?: number[];
}

export function QueueTable({ variables, chain = [] }: QueueTableProps): VNode {
  const { queue, front, rear } = variables;
  const pointersAt = (slot: number): string =>
    [slot === front && '◂front', slot === rear && '◂rear'].filter(Boolean).join(' ');
  const rows = queue.map(({ row, col, pre }, slot): SlotRow => ({
    values: [row, col, pre],
    pointer: pointersAt(slot),
    look: chain.includes(slot) ? 'route' : slot < front ? 'settled' : 'waiting',
  }));
  if (front > rear) rows.push({ values: [], pointer: pointersAt(front), look: 'empty' });
  const headings = [...placeHeadings(), 'pre'];
  return (
    <SlotTable
      title={say('Queue', '队列')}
      headings={headings}
      rows={rows}
      watched={chain.at(-1) ?? rows.length - 1}
    />
  );
}
