// The funnel algorithm: the shortest path through a corridor.
// Points are (x, y), and y points down.
const START = [1.5, 6.5];
const GOAL = [22.5, 5.5];
// A portal is x and y of its left end, then x and y of its right end.
const PORTALS = [
  [5, 10, 0, 15],
  [8, 10, 11, 15],
  [8, 10, 11, 9],
  [15, 7, 11, 9],
  [15, 7, 13, 9],
  [15, 7, 18, 11],
  [21, 7, 21, 11],
];
const HAS_CORRIDOR = true; // false if walls cut the goal off

// Above 0 if b is to the right of the ray from o to a, below 0 if left.
const cross = (o, a, b) =>
  (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0]);

const path = [];
let cost = 0;
function addToPath(point) {
  const last = path[path.length - 1] ?? point;
  cost += Math.hypot(point[0] - last[0], point[1] - last[1]);
  path.push(point);
  console.log(`(${point})`);
}

// The start and the goal count as portals of no width.
const portals = [
  [START, START],
  ...PORTALS.map((ends) => [ends.slice(0, 2), ends.slice(2)]),
  [GOAL, GOAL],
];
let [apex, left, right] = [START, START, START];
let [i, leftIndex, rightIndex] = [0, 0, 0];
if (HAS_CORRIDOR) addToPath(START);

while (HAS_CORRIDOR && i < portals.length - 1) {
  i++;
  const [newLeft, newRight] = portals[i];
  if (cross(apex, left, newRight) < 0) {
    // The portal is wholly left of the funnel: turn at left, and go back.
    apex = right = left;
    i = rightIndex = leftIndex;
    addToPath(apex);
  } else if (cross(apex, right, newLeft) > 0) {
    // It is wholly right of the funnel: turn at right, and go back.
    apex = left = right;
    i = leftIndex = rightIndex;
    addToPath(apex);
  } else {
    // Each side may move inwards, but never outwards.
    if (cross(apex, left, newLeft) >= 0) {
      [left, leftIndex] = [newLeft, i];
    }
    if (cross(apex, right, newRight) <= 0) {
      [right, rightIndex] = [newRight, i];
    }
  }
}

// The goal is in the funnel, so the last leg is straight.
if (HAS_CORRIDOR) addToPath(GOAL);
console.log(HAS_CORRIDOR ? `cost ${cost.toFixed(2)}` : 'no route');
