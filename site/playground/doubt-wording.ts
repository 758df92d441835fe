// The library words its doubts in English. These put them into Chinese, from their facts.
import type { Doubt } from 'floodpath/formats';
import { say } from '../app/language.js';
import { asXY, capitalised, listed } from '../app/wording.js';

/** Leaves out advice that names an option or a flag, which a reader of the page cannot follow. */
export function withoutOptions(text: string): string {
  const clauses = text
    .replace(/ \([^()]*(`|--)[^()]*\)/g, '')
    .split(/;\s*/)
    .filter((clause) => clause.trim() !== '');
  return clauses.filter((clause, index) => index === 0 || !/`\w+`/.test(clause)).join('; ');
}

export function doubtText(doubt: Doubt): string {
  return say(`${capitalised(withoutOptions(doubt.message))}.`, inChinese(doubt));
}

function inChinese({ kind, facts }: Doubt): string {
  switch (kind) {
    case 'unknown-value':
      return `不知道第 ${facts.line} 行的“${facts.value}”表示什么。`;
    case 'zero-among-costs':
      return `第 ${facts.line} 行的 0 和其他代价混在一起，可能是墙，也可能是空地。`;
    case 'one-may-be-open': {
      const sign = { corners: '两个角', markers: '起点和终点的四周', border: '整圈边界' };
      return `这里把 1 当作墙，但从${sign[facts.sign]}来看，1 也可能是空地。`;
    }
    case 'border-gaps':
      return `边界上的缺口 ${listed(facts.gaps.map(asXY))} 可能才是起点和终点。`;
    case 'endpoint-base':
      return `第 ${facts.line} 行的起点和终点可能从 0 数起，也可能从 1 数起。`;
    case 'may-not-be-cells': {
      const other = { size: '地图的大小', header: '表头', 'row numbers': '行号' };
      return `第 ${facts.line} 行里当作格子读入的内容，也可能是${other[facts.as]}。`;
    }
    case 'may-be-column':
      return `第 ${facts.line} 行起的数字是按一位一格读的，但每行也可能只是一个代价。`;
    case 'floors':
      return '这些行可能要分成几个楼层。';
    case 'several-maps':
      return `文件里有 ${facts.count} 张地图。`;
    case 'not-a-grid': {
      const other = { points: '一串坐标', 'tile numbers': '图块编号', 'wall bits': '各格的墙位' };
      return `这些数字不像格子，更像是${other[facts.seems]}。`;
    }
    case 'which-walls':
      return '看不出这个关卡里哪些是墙。';
    case 'which-layer':
      return `${listed(facts.layers)} 这几个图层都符合，请选一个。`;
    case 'empty-cells':
      return '画了图块的格子都是空地，所以没画的格子可能是墙。';
    case 'unused-walls':
      return `${listed(facts.names)} 看起来像墙，但没有当作墙。`;
    case 'class-defaults':
      return `${listed(facts.classes)} 类的图块可能默认带有 ${facts.property} 属性，但地图文件里没有记录。`;
    case 'taken-as-wall':
      return `${listed(facts.names)} 在墙的图层里，所以也当作了墙。`;
    case 'big-tiles':
      return '有些图块比一格大，这里只算了它们所在的那一格。';
    case 'cut-to-tiles':
      return `这是一张无限地图，已按图块的范围裁成 ${facts.width}×${facts.height}，绕到范围之外的路不会被找到。`;
    case 'grid-lines':
      return `图中的细线被当作了${facts.readAs === 'wall' ? '墙' : '空地'}，但它们可能只是格线。`;
  }
}
