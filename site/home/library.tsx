import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { p } from '../lesson-kit/prose.js';
import { CodeLine } from '../program/code.js';
import example from '../../examples/first-route.js?raw';

export function Library(): VNode {
  return (
    <article class="lesson">
      <div class="lesson-head prose">
        <h1>{say('The library', 'floodpath 库')}</h1>
        {say(
          [
            p`The course’s programs are written to be read. The floodpath library gives the same answers, and is written to be fast: it is the judge in every lesson’s self-checks, and it runs the <#/playground|playground>.`,
            p`This page came with it. In a JavaScript project that has the [floodpath] package installed, a search takes a few lines:`,
          ],
          [
            p`课程里的程序是为了读懂而写的。floodpath 库给出同样的答案，却是为了速度而写的：每一课的自检都由它当裁判，<#/playground|演练场>也靠它运行。`,
            p`本页面就是随这个库一起发布的。在安装了 [floodpath] 包的 JavaScript 项目里，几行代码就能完成一次搜索：`,
          ],
        )}
        <div class="program" lang="en">
          <pre>
            {example
              .trimEnd()
              .split('\n')
              .map((text, index) => (
                <CodeLine key={index} text={text} ending="js" />
              ))}
          </pre>
        </div>
        {say(
          p`The package’s README says how to install it, and leads to the manual.`,
          p`安装方法见软件包中的 README.zh-CN.md，从那里可以找到完整的手册。`,
        )}
      </div>
    </article>
  );
}
