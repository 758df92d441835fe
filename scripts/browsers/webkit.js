import { once } from 'node:events';
import { createServer } from 'node:net';
import { start } from '../processes.js';
import { eventually } from './eventually.js';

/** WebDriver's address for each command, within a session. */
const PATHS = {
  Navigate: () => 'url',
  ExecuteScript: () => 'execute/sync',
  FindElement: () => 'element',
  ElementClick: (id) => `element/${id}/click`,
  ElementSendKeys: (id) => `element/${id}/value`,
};

/** Starts WebKit, which ends with the test `t`. Returns a function that sends it a command. */
export async function startWebKit(t, home) {
  // WebKitGTK has no headless mode. The screen takes any free number, and prints it.
  const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
  t.after(screen.stop);
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${await screen.firstLine()}` };
  const port = await freePort();
  const driver = start('WebKitWebDriver', [`--port=${port}`], { env });
  t.after(driver.stop);

  const origin = `http://127.0.0.1:${port}`;
  const post = async (path, parameters) => {
    const request = { method: 'POST', body: JSON.stringify(parameters) };
    const response = await driver.whileRunning(fetch(`${origin}/${path}`, request));
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await driver.whileRunning(eventually(() => fetch(`${origin}/status`)));
  const { sessionId } = await post('session', { capabilities: {} });
  return (command, { id, ...rest }) => post(`session/${sessionId}/${PATHS[command](id)}`, rest);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
