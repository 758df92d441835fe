import { useSignal } from '@preact/signals';
import type { Point } from 'floodpath';
import type { Judgement } from 'floodpath/check';
import { LocateFixed } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../app/language.js';
import { listed, showNumber } from '../app/wording.js';
import { Board } from '../board/board.js';
import { cameraOn } from '../board/camera.js';
import { Controls } from '../board/controls.js';
import { Announcer } from '../ui/announcer.js';
import { Legend } from '../figure/legend.js';
import { ZoomButtons } from '../board/map-buttons.js';
import { BLOCKED, type World, cellOf, isOpen, isSamePoint } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/inputs.js';
import { History } from '../workspace/history.js';
import { type Shown, nearestCell, sceneOf } from './drawing.js';
import { choiceLabel, styleOf } from './names.js';

/** A map with a longer side opens close to its fault, or a phone could not show the numbers. */
const LONGEST_WHOLE_SIDE = 20;
const MOST_TURNS_LISTED = 6;

export function AnswerMap({ world, judgement }: { world: World; judgement?: Judgement }): VNode {
  const picked = useSignal<{ of?: Judgement; list?: Shown['list'] }>({});
  const faults = judgement?.findings.filter((finding) => 'list' in finding) ?? [];
  const lists = (['path', 'order'] as const).filter((each) => judgement?.[each].length);
  const list =
    (picked.value.of === judgement ? picked.value.list : undefined) ??
    faults.at(0)?.list ??
    lists.at(0);
  const fault = faults.find((each) => each.list === list);
  const shown = judgement && list && { list, cells: judgement[list], fault };
  const hasBorder = world.costs.subarray(0, world.width).every((cost) => cost === BLOCKED);
  const showsAxes = hasBorder && judgement?.reading.countFrom !== 1;
  const scene = useMemo(
    () => ({ ...(shown ? sceneOf(world, shown) : { world, frame: null }), showsAxes }),
    [world, judgement, list],
  );

  const isLarge = Math.max(world.width, world.height) > LONGEST_WHOLE_SIDE;
  const subject =
    fault && isLarge ? [fault.cell, ...('better' in fault ? [fault.better] : [])] : [];
  const focus = subject.map((point) => nearestCell(world, point));
  const { controls, closeUp } = useMemo(() => {
    const fresh = new Controls(new History(world), 'look');
    fresh.camera.value = cameraOn(world, focus);
    return { controls: fresh, closeUp: fresh.camera.peek() };
  }, [world, focus.join()]);
  const explanation = controls.cursor ? explain(world, controls.cursor, judgement, shown) : '';

  return (
    <div class="answer-map">
      {list && lists.length > 1 && (
        <Choice
          label={say('Show', '显示')}
          options={lists.map((kind) => [kind, choiceLabel({ kind })] as const)}
          value={list}
          onChange={(value) => (picked.value = { of: judgement, list: value })}
        />
      )}
      <div class="scene">
        <Board
          label={say('Your output on the map', '地图上的输出结果')}
          scene={scene}
          controls={controls}
          isReadOnly
        />
      </div>
      <p class="explanation">{explanation}</p>
      <div class="toolbar">
        <ZoomButtons controls={controls} />
        {focus.length > 0 && (
          <Button
            icon={LocateFixed}
            label={say('Back to the fault', '回到出错位置')}
            isDisabled={controls.camera.value === closeUp}
            onClick={() => (controls.camera.value = closeUp)}
          />
        )}
        <Legend scene={scene} />
      </div>
      <Announcer text={explanation} />
    </div>
  );
}

function explain(world: World, point: Point, judgement?: Judgement, shown?: Shown): string {
  const cost = showNumber(world.costs[cellOf(world, point)]);
  const name =
    judgement && shown
      ? styleOf(judgement.reading)(point)
      : say(`Row ${point.y}, column ${point.x}`, `第 ${point.y} 行第 ${point.x} 列`);
  const ground = isOpen(world, point) ? say(`cost ${cost}`, `代价 ${cost}`) : say('wall', '墙');
  const isOrder = shown?.list === 'order';
  const turns = (shown?.cells ?? [])
    .flatMap((cell, index) =>
      isSamePoint(cell, point) ? [String(isOrder ? index + 1 : index)] : [],
    )
    .slice(0, MOST_TURNS_LISTED);
  const when = isOrder
    ? say(`; visit ${listed(turns)}`, `，第 ${listed(turns)} 次访问`)
    : say(`; step ${listed(turns)}`, `，第 ${listed(turns)} 步`);
  return name + say(': ', '：') + ground + (turns.length > 0 ? when : '');
}
