import { setTimeout } from 'node:timers/promises';

/** Only catches hangs. */
const PATIENCE_MS = 60_000;

/** Tries until `attempt` does not throw, and gives its result. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
