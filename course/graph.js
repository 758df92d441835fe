// Dijkstra's algorithm on a directed graph, from node 0.
// WEIGHT[u][v] is the weight of the edge from u to v, or 0 for none.
const WEIGHT = [
  [0, 4, 1, 0, 0, 0],
  [0, 0, 0, 2, 5, 0],
  [0, 2, 0, 0, 9, 0],
  [0, 0, 0, 0, 1, 7],
  [0, 0, 0, 0, 0, 3],
  [0, 0, 0, 0, 0, 0],
];
const GOAL = 5;

const N = WEIGHT.length;
const dist = Array(N).fill(Infinity); // least distance found so far
const path = Array(N).fill(-1); // predecessor
const inS = Array(N).fill(false); // whether the distance is final
dist[0] = 0;

for (let round = 1; round <= N; round++) {
  // Find the nearest node outside S, and put it in S.
  let u = inS.indexOf(false);
  for (let i = 0; i < N; i++) if (!inS[i] && dist[i] < dist[u]) u = i;
  if (dist[u] === Infinity) break;
  inS[u] = true;
  console.log(`node ${u}`);
  // Relax each edge from u to a node outside S.
  for (let v = 0; v < N; v++) {
    if (WEIGHT[u][v] === 0 || inS[v]) continue;
    if (dist[u] + WEIGHT[u][v] < dist[v]) {
      dist[v] = dist[u] + WEIGHT[u][v];
      path[v] = u;
    }
  }
}

// Every distance is now final.
console.log(inS[GOAL] ? `cost ${dist[GOAL]}` : 'no route');
