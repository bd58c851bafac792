import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { BRIDGE, lacksStack } from './rig/namespace.ts';

describe.skipIf(lacksStack())('the namespace', () => {
  it.each(['-4', '-6'])('has no route out (%s)', (family) => {
    const routes = JSON.parse(execFileSync('ip', [family, '-json', 'route'], { encoding: 'utf8' }));
    expect(routes.filter(({ dst, gateway }) => dst === 'default' || gateway)).toEqual([]);
  });

  it("has none of the machine's interfaces", () => {
    const links = JSON.parse(execFileSync('ip', ['-json', 'link', 'show', 'up'], { encoding: 'utf8' }));
    expect(links.filter(({ master }) => master !== BRIDGE).map(({ ifname }) => ifname)).toEqual(['lo', BRIDGE]);
  });
});
