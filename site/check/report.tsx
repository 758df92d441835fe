import { CircleCheck, CircleHelp, CircleX } from 'lucide-preact';
import type { Finding, Judgement, UnclearAnswer, Verdict } from 'floodpath/check';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../app/language.js';
import { counted, listed, showNumber } from '../app/wording.js';
import type { World } from '../model/world.js';
import { choiceName } from '../playground/names.js';
import { Button } from '../ui/button.js';
import { ADVICE, whyUnreadable } from './advice.js';
import { ends, form, told } from './form.js';
import { choiceLabel, searchInText, styleOf } from './names.js';
import { type Obstacle, endName, mapOptions } from './problem.js';
import { placeOf, reasonFor } from './reasons.js';

const MOST_LINES_LISTED = 8;

interface CardProps {
  status: Verdict['status'] | 'waiting';
  title: string;
  children?: ComponentChildren;
}

function Card({ status, title, children }: CardProps): VNode {
  const Icon = status === 'right' ? CircleCheck : status === 'wrong' ? CircleX : CircleHelp;
  return (
    <div class="report" data-verdict={status}>
      <h2>
        <Icon size={22} aria-hidden />
        {title}
      </h2>
      {children}
    </div>
  );
}

export function ObstacleReport({ message, detail, choices = [] }: Obstacle): VNode {
  return (
    <Card status="waiting" title={say('First, the maze', '先确定迷宫')}>
      <p>{message}</p>
      {detail && (
        <p class="hint" lang="en">
          {detail}
        </p>
      )}
      <div class="toolbar">
        {choices.map((choice, index) => (
          <Button
            key={index}
            label={choiceName(choice)}
            onClick={() => (mapOptions.value = { ...mapOptions.value, ...choice.options })}
          />
        ))}
      </div>
    </Card>
  );
}

export function Report({ verdict, world }: { verdict: Verdict | null; world: World }): VNode {
  if (!verdict) {
    return <Card status="waiting" title={say('Waiting for your output', '等待粘贴程序的输出')} />;
  }
  if (verdict.status === 'unclear') return <Question {...verdict} />;
  if (verdict.status === 'unreadable') {
    const { line } = verdict;
    return (
      <Card status="unreadable" title={say('This output cannot be checked', '无法检查这份输出')}>
        <p>
          {line && <strong>{say(`Line ${line}: `, `第 ${line} 行：`)}</strong>}
          {whyUnreadable(verdict)}
        </p>
      </Card>
    );
  }
  const isRight = verdict.status === 'right';
  return (
    <Card
      status={verdict.status}
      title={isRight ? say('This is right', '结果正确') : say('Here it goes wrong', '错在这里')}
    >
      {isRight ? (
        <p>{merits(verdict).join(say(' ', ''))}</p>
      ) : (
        <Faults judgement={verdict} world={world} />
      )}
      {verdict.mayBeSwapped && (
        <p class="advice">
          {say(
            'It is right only as (x, y), with the column first. If your program means to print (row, column), it has them swapped: choose that under “Cells are” to see where.',
            '只有按 (x, y)，也就是先列后行来读，结果才正确。如果你本想输出 (行, 列)，那就是把行和列写反了：在“坐标顺序”中选择 (行, 列)，就能看到错在哪一步。',
          )}
        </p>
      )}
      <p class="hint">{describeReading(verdict).join(say(' ', ''))}</p>
    </Card>
  );
}

function Question({ choices }: UnclearAnswer): VNode {
  return (
    <Card
      status="unclear"
      title={say('Which does your program print?', '你的程序输出的是哪一种？')}
    >
      <p>
        {say(
          'Both readings fit this maze, and the verdict depends on which is meant.',
          '两种读法都与这个迷宫相符，但检查的结果不同。',
        )}
      </p>
      <div class="toolbar">
        {choices.map((choice, index) => (
          <Button
            key={index}
            label={choiceLabel(choice)}
            onClick={() => (told.value = { ...told.value, ...choice })}
          />
        ))}
      </div>
    </Card>
  );
}

function Faults({ judgement, world }: { judgement: Judgement; world: World }): VNode {
  const { findings, path, isShortest, rightFor } = judgement;
  const mistake = findings.find((finding) => finding.mistake)?.mistake;
  const other = rightFor.at(0);
  return (
    <>
      {findings.map((finding, index) => (
        <p key={index} data-finding={finding.code}>
          <strong>{placeOf(finding, judgement)}</strong>
          <br />
          {reasonFor(finding, judgement, world)}
        </p>
      ))}
      {isShortest && (
        <p>
          {path.length > 0
            ? say('The path itself is still a shortest one.', '不过，路径本身仍然是最短的。')
            : say(
                'The length that it prints is still the shortest.',
                '不过，输出的路径长度仍然是最短的。',
              )}
        </p>
      )}
      {mistake && <div class="advice">{ADVICE[mistake]()}</div>}
      <div class="toolbar">
        {other && (
          <Button
            label={say(`I meant ${searchInText(other)}`, `我写的是${searchInText(other)}`)}
            onClick={() => (form.algorithm.value = other)}
          />
        )}
        <OtherEnd finding={findings[0]} judgement={judgement} />
      </div>
    </>
  );
}

/** The program may be right, and have been given other ends than the page has. */
function OtherEnd({
  finding,
  judgement,
}: {
  finding: Finding;
  judgement: Judgement;
}): VNode | null {
  if (finding.mistake || (finding.code !== 'wrong-start' && finding.code !== 'stops-short')) {
    return null;
  }
  const end = finding.code === 'wrong-start' ? 'start' : 'goal';
  const [name, cell] = [endName(end), styleOf(judgement.reading)(finding.cell)];
  return (
    <Button
      label={say(`My ${name} is ${cell}`, `我的${name}就是 ${cell}`)}
      onClick={() => {
        for (const axis of ['x', 'y'] as const) ends[end][axis].value = String(finding.cell[axis]);
      }}
    />
  );
}

function merits({ order, path, algorithm, shortest, stopsWhenSeen }: Judgement): string[] {
  const [steps, cost] = [path.length - 1, showNumber(shortest ?? Infinity)];
  return [
    order.length > 0 &&
      algorithm &&
      say(
        `The order of the ${counted(order.length, 'visit')} is one that ${searchInText(algorithm)} can give.`,
        `${order.length} 次访问的顺序符合${searchInText(algorithm)}。`,
      ),
    shortest === null && say('There is indeed no path.', '起点和终点之间确实没有路径。'),
    path.length > 0 &&
      (algorithm === 'dfs'
        ? say(
            `The path is legal, and has ${counted(steps, 'step')}. Depth-first search need not find the shortest.`,
            `路径合法，共 ${steps} 步。深度优先搜索不保证找到最短路径。`,
          )
        : say(
            `The path is a shortest one: ${counted(steps, 'step')}${algorithm === 'bfs' ? '' : `, cost ${cost}`}.`,
            `这是一条最短路径，共 ${steps} 步${algorithm === 'bfs' ? '' : `，代价为 ${cost}`}。`,
          )),
    path.length === 0 &&
      shortest !== null &&
      say(
        `The shortest path has length ${cost}. Print your path too, and each step will be checked.`,
        `最短路径的长度是 ${cost}。把路径也打印出来，就能逐步检查。`,
      ),
    stopsWhenSeen &&
      say(
        'The search stops as soon as it sees the goal. Here that still gives the shortest path; where the steps into one cell differ in cost, it may not.',
        '搜索一发现终点就停止了。在这张地图上，这样得到的仍是最短路径；但如果进入同一结点的各条边权值不同，就不一定了。',
      ),
  ].filter((sentence) => typeof sentence === 'string');
}

function describeReading({ reading, order, path }: Judgement): string[] {
  const { axes, countFrom, isBackwards, skippedLines } = reading;
  const more = skippedLines.length > MOST_LINES_LISTED ? [say('more', '…')] : [];
  const lines = listed([...skippedLines.slice(0, MOST_LINES_LISTED).map(String), ...more]);
  return [
    order.length + path.length > 0 &&
      say(
        `Cells were read as ${choiceLabel({ axes })}, counting from ${countFrom}.`,
        `格子按 ${choiceLabel({ axes })} 读取，编号从 ${countFrom} 开始。`,
      ),
    isBackwards &&
      say(
        'The path was printed backwards; its steps are counted from the start.',
        '路径是倒着输出的，步数从起点算起。',
      ),
    skippedLines.length > 0 &&
      say(
        `Skipped ${skippedLines.length > 1 ? 'lines' : 'line'} ${lines}.`,
        `已跳过第 ${lines} 行。`,
      ),
  ].filter((sentence) => typeof sentence === 'string');
}
