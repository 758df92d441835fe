import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';

export function meshSummary(): SummaryPlan {
  return {
    steps: say(
      [
        li`Cover the open ground with convex polygons, and record which of them share a portal.`,
        li`Search the polygons for a corridor from the start to the goal. If there is none, there is no path.`,
        li`List the corridor’s portals in order, each as its left end and its right end. Add the goal as a last portal of no width.`,
        li`Put [apex], [left] and [right] on the start, which is the first point of the path.`,
        li`Take the next portal. If its right end is left of the funnel’s left side, turn at [left]. If its left end is right of the right side, turn at [right].`,
        li`To turn at a point, add it to the path, put [apex], [left] and [right] on it, and go back to the portal after the one that it came from.`,
        li`If there is no turn, move [left] to the portal’s left end and [right] to its right end, unless that would widen the funnel on that side.`,
        li`Repeat from step 5 until the portals run out, and then add the goal to the path.`,
      ],
      [
        li`用凸多边形盖住全部空地，记下哪些多边形之间有公共边。`,
        li`在多边形上搜索，找出从起点到终点的通道。找不到通道，就没有路径。`,
        li`按顺序列出通道的公共边，每条都分清左端点和右端点。把终点当作宽度为 0 的公共边，加在最后。`,
        li`把 [apex]、[left] 和 [right] 都放在起点，起点是路径的第一个点。`,
        li`取下一条公共边。如果它的右端点在漏斗左边界的左侧，就在 [left] 转弯；如果它的左端点在右边界的右侧，就在 [right] 转弯。`,
        li`在某点转弯，就是把它加入路径，把 [apex]、[left] 和 [right] 都移到这一点，再退回到它所属的公共边，从下一条重新扫描。`,
        li`如果不用转弯，就把 [left] 移到左端点，把 [right] 移到右端点；但哪一侧会因此变宽，哪一侧就不动。`,
        li`回到第 5 步，直到公共边全部处理完，最后把终点加入路径。`,
      ],
    ),
    time: say(
      p`With P polygons, finding the corridor takes O(P log P) with a binary heap. With k portals, the funnel above takes about O(k) as a rule, and O(k²) at worst, because it goes back after each turn. A version that keeps both sides in a double-ended queue always takes O(k). The mesh is built once, and again only when the walls change.`,
      p`设有 P 个多边形，用二叉堆搜索通道需要 O(P log P)。设通道有 k 条公共边，上面的漏斗算法通常接近 O(k)；由于每次转弯后要退回重扫，最坏是 O(k²)。改用双端队列保存漏斗的两条边界，可以保证 O(k)。导航网格只需生成一次，墙变了才要重建。`,
    ),
    space: say(
      p`O(P) for the mesh and the search, and O(k) for the portals and the path. The funnel itself is three points and two indices.`,
      p`导航网格和搜索需要 O(P)，公共边和路径需要 O(k)。漏斗本身只是三个点和两个下标。`,
    ),
    mistakes: say(
      p`Swapping a portal’s left and right ends. Keeping the signs of the cross product when y points up, where they are the other way round. Leaving out the goal as the last portal, which loses the last turns. Carrying on after a turn without going back, which can cut through a wall.`,
      p`把公共边的左右端点弄反。y 轴向上时叉积的正负恰好相反，却照抄了这里的不等号。忘了把终点当作最后一条公共边，漏掉最后几个弯。转弯后不退回重扫，结果路径可能穿墙。`,
    ),
    otherwise: say(
      p`If the path must be the shortest of all, use Polyanya, as the library does. If the ground has different costs, or the walls change often, stay on the grid with <#/astar|A*>, and smooth the path if it should look natural.`,
      p`如果必须得到全图最短的路径，就用 Polyanya，库里用的就是它。如果地面的代价不一，或者墙经常变化，就仍在网格上用 <#/astar|A*>；想让路径自然一些，再做一次平滑。`,
    ),
    libraryCall: 'NavMesh.fromGrid(grid).findPath(start, goal)',
  };
}
