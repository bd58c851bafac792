import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Starts a long-running process and keeps what it prints, for assertions and failure messages. */
export function start(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  running.add(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-1_000_000);
    });
  }
  const exited = once(child, 'exit').then(([code, signal]) => {
    running.delete(child);
    return code ?? signal;
  });
  return {
    pid: child.pid,
    exited,
    isRunning: () => running.has(child),
    output: () => output,
    signal: (signal) => child.kill(signal),
    stop(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}

/** Retries until `check` stops throwing, and returns its result. */
export async function eventually(check, seconds = 45) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Waits until a started server passes `check`; a failure shows the end of the server's log. */
export async function ready(server, check, seconds = 90) {
  try {
    await eventually(() => server.isRunning() && check(), seconds);
    if (!server.isRunning()) throw new Error('it exited');
  } catch (error) {
    await server.stop();
    throw new Error(`server did not start: ${error.message}\n${server.output().slice(-3000)}`);
  }
  return server;
}
