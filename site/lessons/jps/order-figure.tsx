import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET } from '../../board/readouts.js';
import { stateNames } from '../../board/state-names.js';
import { Figure } from '../../lesson-kit/figure.js';
import { cellOf } from '../../model/world.js';
import { explainOnward, explainMissed } from './explain.js';
import { branches, forcedTurns, missedCells } from './layers.js';
import { costReadout, usePlayback } from './playback.js';
import { evidence } from './study.js';
import type { Link, Trace } from './trace.js';

/** The cells that the start can reach and this flood does not. */
export function missedBy({ numbers }: Trace): number[] {
  return evidence.value.plain.settled.filter((cell) => numbers[cell] === Infinity);
}

interface OrderFigureProps {
  flood: Trace;
  /** The steps to draw, if not every one that the flood scans. */
  kept?: readonly Link[];
  forced?: readonly Link[];
  children: ComponentChildren;
}

/** A flood of the whole map, with the steps that it keeps and the cells that it misses. */
export function OrderFigure({ flood, kept, forced, children }: OrderFigureProps): VNode {
  const { dry } = evidence.value;
  const { timeline, moment, frame, scans } = usePlayback(dry, flood, 60);
  const taken = new Set(scans.map(({ from, to }) => `${from} ${to}`));
  const isTaken = ({ from, to }: Link): boolean => taken.has(`${from} ${to}`);
  const links = kept?.filter(isTaken) ?? scans;
  const missed = frame.isOver ? missedBy(flood) : [];
  const turns = forced ? [forcedTurns(forced.filter(isTaken))] : [];
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{
        world: dry,
        frame,
        hidesNumbers: true,
        layers: [missedCells(missed), branches(links, frame), ...turns],
      }}
      readouts={[
        { id: 'settled', label: stateNames().settled, value: frame.settledCount },
        { id: 'kept', label: say('Steps kept', '保留的边'), value: links.length },
        {
          id: 'missed',
          label: say('Cells missed', '漏掉的格子'),
          value: frame.isOver ? missed.length : NOT_YET,
        },
        costReadout(frame, flood),
      ]}
      explain={(point) =>
        missed.includes(cellOf(dry, point))
          ? explainMissed(point)
          : explainOnward(dry, frame, point, links)
      }
    >
      {children}
    </Figure>
  );
}
