import type { VNode } from 'preact';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import { COURSE } from '../lessons/course.js';
import { Hero } from './hero.js';

export function Home(): VNode {
  const title = say(
    'Write a number on every cell, then walk downhill.',
    '给每个格子写一个数，然后一路下坡。',
  );
  if (address.value.isEmbedded) {
    return (
      <>
        <h1 class="for-readers">{title}</h1>
        <Hero />
      </>
    );
  }
  return (
    <div class="home">
      <div class="hero">
        <div class="hero-text">
          <h1>{title}</h1>
          <p>
            {say(
              'That is all there is to pathfinding. Learn it here by touching it: step through short, complete programs, watch each line move the figure, and then write your own.',
              '寻路的道理就这么简单。在这里动手学会它：逐行运行简短而完整的程序，看每一行怎样改变图中的数字，然后自己写一遍。',
            )}
          </p>
          <a class="button primary" href={`#/${COURSE[0].workspace.plan.page}`}>
            {say('Start the course', '开始学习')}
          </a>
        </div>
        <Hero />
      </div>
      <ul class="cards">
        {COURSE.map(({ workspace, title, blurb }, index) => (
          <Card
            key={index}
            path={workspace.plan.page}
            eyebrow={say(`Lesson ${index + 1}`, `第 ${index + 1} 课`)}
            title={title()}
            text={blurb()}
          />
        ))}
        <Card
          path="playground"
          eyebrow={say('Your own maps', '用你自己的地图')}
          title={say('Playground', '演练场')}
          text={say(
            'Draw, generate or open a map, and race two algorithms across it.',
            '画一张、生成一张或打开一张地图，让两种算法比一比。',
          )}
        />
        <Card
          path="check"
          eyebrow={say('For students', '给学生')}
          title={say('Why is my program wrong?', '我的程序错在哪？')}
          text={say(
            'Paste your maze and your output, and see the first step that goes wrong.',
            '贴上迷宫和程序的输出，在地图上看到第一处出错的地方。',
          )}
        />
        <Card
          path="lab"
          eyebrow={say('For teachers', '给老师')}
          title={say('Lab sheets', '实验单')}
          text={say(
            'Print a different map with questions for each student, and the key apart.',
            '给每位学生打印一张不同的地图和题目，答案另附。',
          )}
        />
        <Card
          path="glossary"
          eyebrow={say('English and Chinese', '中英对照')}
          title={say('Glossary', '术语表')}
          text={say('The terms that textbooks and exams use.', '教材和考试中通用的术语。')}
        />
      </ul>
    </div>
  );
}

function Card({
  path,
  eyebrow,
  title,
  text,
}: Record<'path' | 'eyebrow' | 'title' | 'text', string>): VNode {
  return (
    <li>
      <a href={`#/${path}`}>
        <span class="eyebrow">{eyebrow}</span>
        <h2>{title}</h2>
        <p>{text}</p>
      </a>
    </li>
  );
}
