// Ports for programs that must be told theirs. A server in this process takes any port, with `listen`.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the range from which the kernel picks: a port from there can go to any socket before its program binds it.
const [FIRST, LAST] = [21_000, 29_999];
const LOOPBACK = '127.0.0.1';

/** Listens on a free loopback port and returns it. */
export async function listen(server, port = 0, host = LOOPBACK) {
  await once(server.listen(port, host), 'listening');
  return server.address().port;
}

/** Holds the UDP port of the same number: a lock that other test processes see, and that ends with this one. */
async function claim(port) {
  const lock = createSocket('udp4').unref();
  const trial = createServer();
  try {
    await once(lock.bind(port, LOOPBACK), 'listening');
    await listen(trial, port);
  } catch (error) {
    lock.close();
    if (error.code === 'EADDRINUSE') return false;
    throw error;
  }
  await once(trial.close(), 'close');
  return true;
}

/** A loopback port that no other test gets while this process lives, even if its server restarts. */
export async function reservePort() {
  for (let port = FIRST; port <= LAST; port++) if (await claim(port)) return port;
  throw new Error(`no free port from ${FIRST} to ${LAST}`);
}
