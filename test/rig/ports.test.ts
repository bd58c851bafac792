import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen, reservePort } from './ports.ts';
import { ROOT } from './programs.ts';

const KERNEL_RANGE = '/proc/sys/net/ipv4/ip_local_port_range';

describe('a reserved port', () => {
  it('goes to nobody else, in this process or another, while it is still unused', async () => {
    const ours = await Promise.all(Array.from({ length: 20 }, reservePort));
    const script = "import('./test/rig/ports.ts').then((rig) => rig.reservePort()).then(String).then(console.log)";
    const { stdout } = await promisify(execFile)(process.execPath, ['--import=tsx', '--eval', script], { cwd: ROOT });
    expect(new Set(ours).size).toBe(20);
    expect(stdout).toMatch(/^\d+\n$/);
    expect(ours).not.toContain(Number(stdout));
  });

  it('is free to listen on', async () => {
    const [server, port] = [createServer(), await reservePort()];
    onTestFinished(() => server.close());
    expect(await listen(server, port)).toBe(port);
  });

  it.skipIf(!existsSync(KERNEL_RANGE))('is one that the kernel gives to no other socket', async () => {
    expect(await reservePort()).toBeLessThan(Number.parseInt(readFileSync(KERNEL_RANGE, 'utf8'), 10));
  });
});
