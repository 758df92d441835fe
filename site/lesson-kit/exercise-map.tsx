import { LocateFixed } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../app/language.js';
import { Board } from '../board/board.js';
import { cameraOn } from '../board/camera.js';
import { Controls } from '../board/controls.js';
import type { Layer } from '../board/scene.js';
import { Announcer } from '../ui/announcer.js';
import { explainNumber, pointingHint } from '../figure/explain.js';
import { Legend } from '../figure/legend.js';
import { ZoomButtons } from '../board/map-buttons.js';
import { Button } from '../ui/button.js';
import { History } from '../workspace/history.js';
import { type Option, type Question, letterOf } from './exercise.js';

/** A close-up is square whatever the map's shape, so that its cells are large on a phone too. */
const SQUARE = { width: 1, height: 1 };

/** Boxes each option's cell, with its letter at the corner so that its number stays readable. */
function lettered(options: readonly Option[]): Layer {
  return {
    over: (pen): void => {
      options.forEach(({ cell }, index) => {
        if (cell !== undefined) pen.tag(cell, letterOf(index));
      });
    },
  };
}

interface ExerciseMapProps {
  question: Question;
  isAnswered: boolean;
}

export function ExerciseMap({ question, isAnswered }: ExerciseMapProps): VNode {
  const { before, after, answer, focus = [], explain } = question;
  const shown = isAnswered ? after : before;
  const letters = typeof answer === 'number' ? [] : [lettered(answer)];
  // The last step's box would pass for the cell that is asked about, or for one of the options.
  const hidesFocus =
    shown.badges?.some(({ kind }) => kind === 'spotlight') === true ||
    (typeof answer !== 'number' && answer.some(({ cell }) => cell !== undefined));
  const scene = { ...shown, hidesFocus, layers: [...(shown.layers ?? []), ...letters] };
  const { controls, closeUp } = useMemo(() => {
    const fresh = new Controls(new History(before.world), 'look');
    fresh.camera.value = cameraOn(before.world, focus, SQUARE);
    return { controls: fresh, closeUp: fresh.camera.peek() };
  }, [focus.join(), before.world.width, before.world.height]);
  const { cursor } = controls;
  const explanation =
    cursor && (explain?.(cursor, scene) ?? explainNumber(scene.world, scene.frame, cursor));
  return (
    <div class="figure">
      <div class={focus.length > 0 ? 'scene close-up' : 'scene'}>
        <Board
          label={say('Map for the question', '题目的地图')}
          scene={scene}
          controls={controls}
          isReadOnly
        />
      </div>
      <p class="explanation">{explanation ?? (scene.frame && pointingHint())}</p>
      <div class="toolbar">
        <ZoomButtons controls={controls} />
        {focus.length > 0 && (
          <Button
            icon={LocateFixed}
            label={say('Back to the question', '回到题目位置')}
            isDisabled={controls.camera.value === closeUp}
            onClick={() => (controls.camera.value = closeUp)}
          />
        )}
        <Legend scene={scene} />
      </div>
      <Announcer text={explanation ?? ''} />
    </div>
  );
}
