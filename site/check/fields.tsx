import { type Signal, batch } from '@preact/signals';
import type { CheckOptions } from 'floodpath/check';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { capitalised } from '../app/wording.js';
import { Button } from '../ui/button.js';
import { Choice, Select } from '../ui/inputs.js';
import { type End, ends, forgetEnds, form, told } from './form.js';
import { choiceLabel, searchName } from './names.js';
import { endName, loaded, mapOptions, usualEnd } from './problem.js';

/** A path through lesson 1's maze that takes one wrong turn. */
const EXAMPLE = `(1,1)->(2,1)->(3,1)->(4,1)->(5,1)->
(5,2)->(5,3)->(6,3)->(6,4)->(6,5)->
(5,5)->(5,6)->(5,7)->(6,7)->(6,8)->
(7,8)->(8,8)`;

function bound<Value>(field: Signal<Value>): { value: Value; onChange: (value: Value) => void } {
  return { value: field.value, onChange: (value) => (field.value = value) };
}

function chooseSource(source: typeof form.source.value): void {
  batch(() => {
    form.source.value = source;
    forgetEnds();
  });
}

export function MazeFields(): VNode {
  const isOwn = form.source.value === 'own';
  const found = loaded.value;
  return (
    <section>
      <h2>{say('1. The maze', '1. 迷宫')}</h2>
      <Choice<typeof form.source.value>
        label={say('Maze', '迷宫')}
        isLabelHidden
        options={[
          ['maze', say('Lesson 1', '第 1 课')],
          ['flood', say('Lessons 2 and 3', '第 2、3 课')],
          ['own', say('My own', '我自己的')],
        ]}
        value={form.source.value}
        onChange={chooseSource}
      />
      {isOwn && (
        <TextField
          label={say(
            'Paste rows of 0 and 1, or of . and #, or the whole program that holds them',
            '粘贴由 0 和 1（或 . 和 #）组成的各行，也可以直接粘贴含有迷宫的整个程序',
          )}
          value={form.maze.value}
          onChange={(text) => {
            batch(() => {
              form.maze.value = text;
              mapOptions.value = {};
            });
          }}
        />
      )}
      {isOwn && 'map' in found && (
        <p class="hint">
          {say(
            `Read as ${found.world.height} rows of ${found.world.width}: ${found.map.reading}.`,
            `已读入 ${found.world.height} 行 ${found.world.width} 列的迷宫，请在地图上核对。`,
          )}
        </p>
      )}
      <div class="ends">
        <EndFields end="start" />
        <EndFields end="goal" />
      </div>
      <p class="hint">
        {say(
          'Here the top row and the left column are 0, however your program counts.',
          '无论你的程序怎样编号，这里最上面一行和最左边一列都记作 0。',
        )}
      </p>
      <Select
        label={say('Moves', '走法')}
        options={[
          ['four', say('4 directions', '4 个方向')],
          ['never', say('8 directions, brushing no wall', '8 个方向，斜走不能贴墙')],
          ['one', say('8 directions, brushing one wall', '8 个方向，斜走可贴一面墙')],
          ['always', say('8 directions, even between two walls', '8 个方向，可从两墙之间斜穿')],
        ]}
        {...bound(form.movement)}
      />
    </section>
  );
}

function EndFields({ end }: { end: End }): VNode {
  const name = capitalised(endName(end));
  const labels = { y: say(`${name} row`, `${name}的行`), x: say(`${name} column`, `${name}的列`) };
  return (
    <>
      {(['y', 'x'] as const).map((axis) => (
        <label key={axis} class="field">
          <span>{labels[axis]}</span>
          <input
            inputMode="numeric"
            placeholder={usualEnd(end)?.[axis].toString()}
            value={ends[end][axis].value}
            onInput={({ currentTarget }) => (ends[end][axis].value = currentTarget.value)}
          />
        </label>
      ))}
    </>
  );
}

export function OutputFields(): VNode {
  return (
    <section>
      <h2>{say('2. Your program', '2. 你的程序')}</h2>
      <Select<typeof form.algorithm.value>
        label={say('It is meant to be', '你写的算法')}
        options={[
          ['any', say('Any search for a shortest path', '任意一种最短路径算法')],
          ...(['bfs', 'dfs', 'dijkstra', 'astar'] as const).map(
            (search) => [search, capitalised(searchName(search))] as const,
          ),
        ]}
        {...bound(form.algorithm)}
      />
      <TextField
        label={say(
          'Paste what it printed: the path, the cells in the order visited, or both',
          '粘贴它的输出：路径、依次访问的格子，或者两者都有',
        )}
        {...bound(form.output)}
      />
      {form.output.value === '' && (
        <div class="toolbar">
          <Button label={say('Try an example', '看一个例子')} onClick={showExample} />
        </div>
      )}
      <div class="reading">
        <ReadingField
          name="axes"
          label={say('Cells are', '坐标顺序')}
          values={['row-col', 'x-y']}
        />
        <ReadingField name="countFrom" label={say('Counting', '编号')} values={[0, 1]} />
        <ReadingField
          name="kind"
          label={say('A lone list is', '列表内容')}
          values={['path', 'order']}
        />
      </div>
    </section>
  );
}

function showExample(): void {
  batch(() => {
    chooseSource('maze');
    form.movement.value = 'four';
    form.algorithm.value = 'any';
    form.output.value = EXAMPLE;
    told.value = {};
  });
}

interface ReadingFieldProps<Name extends keyof typeof told.value> {
  name: Name;
  label: string;
  values: CheckOptions[Name][];
}

function ReadingField<Name extends keyof typeof told.value>(props: ReadingFieldProps<Name>): VNode {
  const { name, label, values } = props;
  return (
    <Select<CheckOptions[Name] | 'auto'>
      label={label}
      options={[
        ['auto', say('Auto', '自动判断')],
        ...values.map((value) => [value, choiceLabel({ [name]: value })] as const),
      ]}
      value={(told.value as CheckOptions)[name] ?? 'auto'}
      onChange={(value) =>
        (told.value = { ...told.value, [name]: value === 'auto' ? undefined : value })
      }
    />
  );
}

function TextField(props: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): VNode {
  const { label, value, onChange } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        rows={7}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={({ currentTarget }) => {
          onChange(currentTarget.value);
        }}
      />
    </label>
  );
}
