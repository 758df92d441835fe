// Each way of reading a file, as a button that shows the map it would give.
import { useSignal } from '@preact/signals';
import type { ReadingChoice } from 'floodpath/formats';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../app/language.js';
import { counted } from '../app/wording.js';
import { Thumbnail } from '../board/thumbnail.js';
import { showSize } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Background } from './background.js';
import { doubtText } from './doubt-wording.js';
import type { Preview } from './map-files.js';
import { choiceName } from './names.js';
import { type Readings, askedReadings, openAs, usualMoves } from './opening.js';

/** A level may have hundreds, and each preview reads the whole file. */
const CHOICES_AT_A_TIME = 12;
const AS_OPENED: ReadingChoice = { label: '', options: {} };

const previewer = new Background();

interface Group {
  heading?: string;
  choices: readonly ReadingChoice[];
}

export function ReadingsDialog({ readings }: { readings: Readings }): VNode {
  const { contents, options, isOpened, doubts, alternatives } = readings;
  const limit = useSignal(CHOICES_AT_A_TIME);
  const groups: Group[] = [
    { choices: isOpened ? [AS_OPENED, ...alternatives] : [] },
    ...doubts.map((doubt) => ({ heading: doubtText(doubt), choices: doubt.choices })),
  ];
  const shown = groups.flatMap(({ choices }) => choices.slice(0, limit.value));
  const previews = usePreviews(readings, shown);
  const close = (): null => (askedReadings.value = null);
  const choose = (choice: ReadingChoice): void => {
    close();
    if (choice !== AS_OPENED) void openAs(contents, { ...options, ...choice.options });
  };
  return (
    <Dialog title={say('How should this file be read?', '这个文件该怎么读？')} onClose={close}>
      {groups.map(({ heading, choices }, group) => (
        <div key={group} class="readings">
          {heading && <p>{heading}</p>}
          {choices.slice(0, limit.value).map((choice, index) => (
            <button
              key={index}
              type="button"
              class="button"
              onClick={() => {
                choose(choice);
              }}
            >
              <Card choice={choice} preview={previews.get(choice)} />
            </button>
          ))}
        </div>
      ))}
      {groups.some(({ choices }) => choices.length > limit.value) && (
        <Button
          label={say('Show more', '显示更多')}
          onClick={() => (limit.value += CHOICES_AT_A_TIME)}
        />
      )}
    </Dialog>
  );
}

function Card({ choice, preview }: { choice: ReadingChoice; preview?: Preview }): VNode {
  return (
    <>
      {typeof preview === 'object' ? (
        <Thumbnail scene={{ ...preview, frame: null }} />
      ) : (
        <span class="thumbnail" />
      )}
      <b>{choice === AS_OPENED ? say('As it was opened', '现在的读法') : choiceName(choice)}</b>
      <small>{captionOf(preview)}</small>
    </>
  );
}

function captionOf(preview?: Preview): string {
  if (preview === undefined) return say('Reading…', '正在读取…');
  if (preview === 'asks more') return say('Needs one more choice', '还需要再选一次');
  if (preview === 'fails') return say('Gives no map', '这样读不出地图');
  const steps = preview.route.length - 1;
  const route = steps < 0 ? say('no route', '没有路') : say(counted(steps, 'step'), `${steps} 步`);
  return showSize(preview.world) + say(', ', '，') + route;
}

/** Reads one after another, for as long as the dialog is open. */
function usePreviews(
  { contents, options }: Readings,
  choices: readonly ReadingChoice[],
): ReadonlyMap<ReadingChoice, Preview> {
  const previews = useSignal<ReadonlyMap<ReadingChoice, Preview>>(new Map());
  const next = choices.find((choice) => !previews.value.has(choice));
  useEffect(() => {
    if (!next) return;
    void previewer
      .run<Preview>((jobs) => jobs.preview(contents, { ...options, ...next.options }, usualMoves()))
      .catch((): Preview => 'fails')
      .then((preview) => (previews.value = new Map(previews.value).set(next, preview)));
  }, [next]);
  return previews.value;
}
