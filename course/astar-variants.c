/* A* with switches to experiment with. Points are (x, y), from 0. */
/* Entering . costs 1, entering ~ costs MUD, and # is a wall. */
#include <stdio.h>
enum { W = 40, H = 25, INF = 1000000000 };
const char *MAP[H] = {
    "....................#...................",
    "....................#...................",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "........................~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "........................~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#................",
    "....................#..#................",
    "....................#..#................",
    "....................#..#................",
    ".......................#................",
    "....................#..#................",
    "....................#..#................",
};
const int START[2] = {7, 10};
const int GOAL[2] = {36, 10};
const int MUD = 4;
const int GREEDY = 0; /* f = h, which is greedy best-first search */
const int RELAX = 1; /* when off, a cell keeps its first g */
const double SCALE = 1; /* multiplies h; 0 gives Dijkstra's algorithm */
const int MOVES = 4; /* 8 allows diagonal steps */
const int HIGH_G_FIRST = 1; /* which g goes first when f ties */
const int SHOW_PATH = 0;
const int DX[8] = {0, 1, 0, -1, 1, 1, -1, -1};
const int DY[8] = {-1, 0, 1, 0, -1, 1, 1, -1};
const double SQRT2 = 1.4142135623730951;

typedef struct { int x, y; } Point;
double g[H][W];  /* least distance found so far */
Point pre[H][W]; /* predecessor */
int closed[H][W], open_count, length;
Point open_list[W * H], path[W * H];

/* The heuristic h is the cost to the goal with no walls and no mud. */
int gap(int a, int b) { return a > b ? a - b : b - a; }
double h(Point p) {
    int dx = gap(p.x, GOAL[0]), dy = gap(p.y, GOAL[1]);
    if (MOVES == 4) return dx + dy;
    return dx > dy ? dx + (SQRT2 - 1) * dy : dy + (SQRT2 - 1) * dx;
}
double f(Point p) { return GREEDY ? h(p) : g[p.y][p.x] + SCALE * h(p); }

/* Sums with fractions are inexact, so a tiny difference counts as none. */
double minus(double a, double b) {
    return a - b < 1e-9 && b - a < 1e-9 ? 0 : a - b;
}

/* The priority queue: least f, then by g, then reading order. */
int is_before(Point a, Point b) {
    double by_f = minus(f(a), f(b)), by_g = minus(g[a.y][a.x], g[b.y][b.x]);
    if (by_f != 0) return by_f < 0;
    if (by_g != 0) return HIGH_G_FIRST ? by_g > 0 : by_g < 0;
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

Point take_least(void) {
    int best = 0;
    for (int i = 1; i < open_count; i++)
        if (is_before(open_list[i], open_list[best])) best = i;
    Point taken = open_list[best];
    open_list[best] = open_list[--open_count];
    return taken;
}

int main(void) {
    for (int i = 0; i < W * H; i++) g[i / W][i % W] = INF;
    g[START[1]][START[0]] = 0;
    pre[START[1]][START[0]] = (Point){-1, -1};
    open_list[open_count++] = (Point){START[0], START[1]};

    while (open_count > 0) {
        /* Close the open cell of least f. */
        Point here = take_least();
        int x = here.x, y = here.y;
        closed[y][x] = 1;
        printf("(%d,%d)\n", x, y);
        if (x == GOAL[0] && y == GOAL[1]) break;
        /* Look at each neighbour that is neither a wall nor closed. */
        for (int d = 0; d < MOVES; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || ny < 0 || nx >= W || ny >= H) continue;
            if (MAP[ny][nx] == '#' || closed[ny][nx]) continue;
            /* A diagonal step may not cut the corner of a wall. */
            if (MAP[y][nx] == '#' || MAP[ny][x] == '#') continue;
            /* Relax: keep the way through (x, y) if it is shorter. */
            double step = d < 4 ? 1 : SQRT2;
            double new_g = g[y][x] + step * (MAP[ny][nx] == '~' ? MUD : 1);
            int is_new = g[ny][nx] == INF;
            if (is_new || (RELAX && minus(new_g, g[ny][nx]) < 0)) {
                if (is_new) open_list[open_count++] = (Point){nx, ny};
                g[ny][nx] = new_g;
                pre[ny][nx] = here;
            }
        }
    }

    /* Follow the predecessors back from the goal. */
    double cost = g[GOAL[1]][GOAL[0]];
    Point at = {GOAL[0], GOAL[1]};
    for (; cost < INF && at.x >= 0; at = pre[at.y][at.x])
        path[length++] = at;
    if (SHOW_PATH) {
        printf("path");
        for (int i = length - 1; i >= 0; i--)
            printf(" (%d,%d)", path[i].x, path[i].y);
        printf("\n");
    }
    if (cost < INF) printf("cost %g\n", cost);
    else printf("no route\n");
    return 0;
}
