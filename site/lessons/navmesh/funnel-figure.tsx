import type { Point } from 'floodpath';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { Layer } from '../../board/scene.js';
import { NOT_YET, type Readout } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { Moment } from '../../program/program-run.js';
import { meshScene } from './drawing.js';
import type { Funnelling } from './evidence.js';
import { corridorLayer, funnelKeys, funnelLayer, pathLayer } from './funnel-layers.js';
import { type FunnelVariables, asPoint, hasJustTurned } from './program.js';

interface FunnelFigureProps {
  funnelling: Funnelling;
  layers: readonly Layer[];
  readout: Readout;
  explain: (cell: Point) => string;
  children: ComponentChildren;
}

export function FunnelFigure(props: FunnelFigureProps): VNode {
  const { funnelling, layers, readout, explain, children } = props;
  const { corridor, run } = funnelling;
  const timeline = useTimeline([run], 1);
  const moment = run.at(timeline.time, timeline.lines);
  const { variables, isOver } = moment;
  const { newLeft, newRight, path, cost, GOAL } = variables;
  const portal = newLeft && newRight ? [newLeft, newRight].map(asPoint) : [];
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={meshScene(
        corridorLayer(corridor),
        pathLayer(variables),
        ...layers,
        ...(isOver ? [] : [funnelLayer(variables, portal)]),
        funnelKeys(),
      )}
      readouts={[
        {
          id: 'portals',
          label: say('Portals', '公共边数'),
          value: corridor?.portals.length ?? NOT_YET,
        },
        {
          id: 'bends',
          label: say('Turns', '转弯次数'),
          value: corridor ? path.slice(1).filter((point) => point !== GOAL).length : NOT_YET,
        },
        {
          id: 'length',
          label: say('Path’s length', '路径长度'),
          value: corridor ? cost : Infinity,
        },
        readout,
      ]}
      hint={narration(moment, timeline.lines > 0)}
      explain={explain}
    >
      {children}
    </Figure>
  );
}

function narration({ variables, isOver }: Moment<FunnelVariables>, isMidStep: boolean): string {
  if (isOver) {
    return say(
      'Rewind, and step to test one portal at a time.',
      '回到开头，再单步执行，每一步检查一条公共边。',
    );
  }
  if (isMidStep) {
    return say(
      'The program is part of the way through a step. Follow the marked line.',
      '这一步还没有执行完，请看程序中高亮的一行。',
    );
  }
  const { apex, left, right, newLeft, newRight, i } = variables;
  if (!newLeft) {
    return say(
      'At first apex, left and right are all the start.',
      '开始时，apex、left 和 right 都在起点。',
    );
  }
  if (hasJustTurned(variables)) {
    const corner = asXY(asPoint(apex));
    return say(
      `That portal is wholly outside the funnel. The path turns at ${corner}, and the scan goes back to portal ${i + 1}.`,
      `这条公共边完全在漏斗之外。路径在 ${corner} 转弯，然后从第 ${i + 1} 条公共边重新扫描。`,
    );
  }
  const [leftFate, rightFate] = [left === newLeft, right === newRight].map((isTaken) =>
    isTaken ? say('takes its end', '取它的端点') : say('stays', '不动'),
  );
  return say(
    `Portal ${i} can be reached in a straight line: left ${leftFate}, and right ${rightFate}.`,
    `第 ${i} 条公共边可以直线到达：left ${leftFate}，right ${rightFate}。`,
  );
}
