import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import { prefersStillness } from '../../app/preferences.js';
import type { Scene } from '../../board/scene.js';
import type { Readout } from '../../board/readouts.js';
import { Figure } from '../../lesson-kit/figure.js';
import { cellOf } from '../../model/world.js';
import { CrowdChoice, ShowChoice, mudTool } from './controls.js';
import { crowdLayer } from './crowd-layer.js';
import { explainArrow } from './explain.js';
import { fieldLayer } from './field-layers.js';
import { snapshotOf } from './march.js';
import { evidence, workspace } from './study.js';
import { type Pace, useMarch } from './use-march.js';

/** Walkers glide from cell to cell, or with reduced motion are shown a tick at a time. */
const PACES = {
  gliding: { stepsPerTick: 10, stepsPerSecond: 60 },
  still: { stepsPerTick: 1, stepsPerSecond: 4 },
};

interface CrowdFigureProps {
  scene?: Pick<Scene, 'layers' | 'badges'>;
  readouts: readonly Readout[];
  /** Added to what pointing at a cell says. */
  remark?: (cell: number) => string;
  children?: ComponentChildren;
}

export function CrowdFigure(props: CrowdFigureProps): VNode {
  const pace = prefersStillness() ? 'still' : 'gliding';
  // A step means something else at the other pace, so the player starts again.
  return <PacedFigure key={pace} pace={PACES[pace]} {...props} />;
}

function PacedFigure(props: CrowdFigureProps & { pace: Pace }): VNode {
  const { scene, readouts, remark, children, pace } = props;
  const { world, field } = evidence.value;
  const { showsArrows } = workspace.settings.value;
  const { timeline, march, tick } = useMarch(evidence.value, pace);
  const snapshot = snapshotOf(march, tick);
  return (
    <Figure
      timeline={timeline}
      scene={{
        world,
        frame: null,
        badges: scene?.badges,
        layers: [
          ...(scene?.layers ?? []),
          fieldLayer(world, field, { showsArrows, isFaint: true }),
          crowdLayer(world, snapshot),
        ],
      }}
      readouts={[
        { id: 'ticks', label: say('Ticks', '拍数'), value: tick },
        { id: 'arrived', label: say('Arrived', '已到达'), value: snapshot.arrivedCount },
        { id: 'stranded', label: say('No path', '没有路径'), value: snapshot.stranded.length },
        ...readouts,
      ]}
      explain={(point) => {
        const cell = cellOf(world, point);
        const count = snapshot.occupancy[cell];
        const walkers =
          count > 0 ? say(` Walkers here: ${count}.`, `这里有 ${count} 个行人。`) : '';
        return explainArrow(world, field, cell) + (remark?.(cell) ?? '') + walkers;
      }}
      extraTools={mudTool()}
    >
      <ShowChoice />
      <CrowdChoice />
      {children}
    </Figure>
  );
}
