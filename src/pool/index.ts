export { type BatchOptions, Pool, type PoolOptions } from './pool.js';
export type { Query } from './task.js';
