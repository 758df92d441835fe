/** A map is searched once for each way to read the answer, and for each search that may be meant. */
export const MAX_CELLS = 512 * 512;
/** Room to print every cell of that map, each with a distance. */
export const MAX_ANSWER_SIZE = 8 * 2 ** 20;
