import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../app/language.js';
import { prefersStillness } from '../../app/preferences.js';
import type { Scene } from '../../board/scene.js';
import type { Readout } from '../../figure/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import { cellOf } from '../../model/world.js';
import { CrowdChoice, ShowChoice, mudTool } from './controls.js';
import { crowdLayer } from './crowd-layer.js';
import { explainArrow } from './explain.js';
import { fieldLayer } from './field-layers.js';
import { marchAt } from './march.js';
import { evidence, workspace } from './study.js';
import { highestOf } from './tally.js';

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
  return <PacedFigure key={pace} {...PACES[pace]} {...props} />;
}

function PacedFigure(props: CrowdFigureProps & typeof PACES.still): VNode {
  const { scene, readouts, remark, children, stepsPerTick, stepsPerSecond } = props;
  const { world, field, walkers } = evidence.value;
  const { showsArrows } = workspace.settings.value;
  const lastTick = highestOf(walkers.map(({ paid }) => paid));
  // In one tick, every walker comes one ring of the flood nearer.
  const layerEnds = Int32Array.from({ length: lastTick }, (_, tick) => (tick + 1) * stepsPerTick);
  const layerNoun = (): string => say('tick', '拍');
  const timeline = useTimeline(
    [{ stepCount: lastTick * stepsPerTick, layerEnds, layerNoun }],
    stepsPerSecond,
  );
  // A search opens at its end, but by its end a crowd has left the map.
  useLayoutEffect(() => {
    timeline.seek(0);
  }, [timeline]);
  const ticks = timeline.time / stepsPerTick;
  const march = marchAt(world, walkers, ticks);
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
          crowdLayer(field, march),
        ],
      }}
      readouts={[
        { id: 'ticks', label: say('Ticks', '节拍'), value: ticks },
        { id: 'arrived', label: say('Arrived', '已到达'), value: march.arrivedCount },
        { id: 'stranded', label: say('No way', '无路可走'), value: march.stranded.length },
        ...readouts,
      ]}
      explain={(point) => {
        const cell = cellOf(world, point);
        return explainArrow(world, field, cell) + (remark?.(cell) ?? '');
      }}
      extraTools={mudTool()}
    >
      <ShowChoice />
      <CrowdChoice />
      {children}
    </Figure>
  );
}
