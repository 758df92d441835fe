import type { Point, QueueView } from 'floodpath';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import './slot-table.css';

interface SlotRow {
  values: number[];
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
                    {column <= values.length && showNumber([slot, ...values][column])}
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

export function StackTable({ stack }: { stack: readonly Point[] }): VNode {
  const top = stack.length - 1;
  const rows = stack.map(({ x, y }, slot): SlotRow => ({
    values: [y, x],
    pointer: slot === top ? say('◂top', '◂栈顶') : '',
    look: 'waiting',
  }));
  return (
    <SlotTable title={say('Stack', '栈')} headings={placeHeadings()} rows={rows} watched={top} />
  );
}

/** `chain` holds the slots reached so far by following `pre`. */
export function QueueTable({ queue, chain = [] }: { queue: QueueView; chain?: number[] }): VNode {
  const { slots, front, rear } = queue;
  const pointersAt = (slot: number): string =>
    [slot === front && say('◂front', '◂队头'), slot === rear && say('◂rear', '◂队尾')]
      .filter(Boolean)
      .join(' ');
  const rows = slots.map(({ x, y, pre }, slot): SlotRow => ({
    values: [y, x, pre],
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
