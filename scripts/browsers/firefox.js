// Debian has no geckodriver, so this speaks Marionette, which is WebDriver's commands on a socket.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { start } from '../processes.js';
import { eventually } from './eventually.js';

const PREFERENCES = {
  // Any free port, which Firefox then writes in the profile.
  'marionette.port': 0,
  // Firefox has no business with its maker's servers here.
  'network.dns.disabled': true,
};

/** Starts Firefox, which ends with the test `t`. Returns a function that sends it a command. */
export async function startFirefox(t, home) {
  const lines = Object.entries(PREFERENCES).map(([name, to]) => `user_pref("${name}", ${to});\n`);
  writeFileSync(join(home, 'user.js'), lines.join(''));
  const firefox = start('firefox-esr', ['--headless', '--marionette', '--profile', home], {
    env: { PATH: process.env.PATH, HOME: home },
  });
  t.after(firefox.stop);
  const socket = await firefox.whileRunning(
    eventually(async () => {
      const socket = connect(Number(readFileSync(join(home, 'MarionetteActivePort'))), '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    }),
  );
  const messages = messagesFrom(socket);
  const greeting = await messages.next();
  if (greeting.value?.marionetteProtocol !== 3) throw new Error('Marionette has changed.');

  let id = 0;
  const send = async (command, parameters) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await firefox.whileRunning(messages.next())).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send('NewSession', {});
  return send;
}

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk]);
    for (let colon; (colon = held.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(held.subarray(0, colon));
      if (end > held.length) break;
      yield JSON.parse(held.subarray(colon + 1, end));
      held = held.subarray(end);
    }
  }
}
