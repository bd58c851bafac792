import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli } from '../rig/cli.ts';
import { folder } from '../rig/files.ts';

const cluster = ({ name = 'demo', version = '2.54.0', container = '' } = {}) => `apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ${name}
spec:
  rayVersion: ${version}
  headGroupSpec:
    template:
      spec:
        containers:
        - name: ray
          image: rayproject/ray:2.54.0
          ${container.replaceAll('\n', '\n          ')}
`;

const OLD = cluster({ version: '2.9.0' });
const lint = (input, ...args) => cli(['lint', '-', ...args], { input });

/** Runs in a folder of a checkout, as CI might. */
const inCheckout = (...args) =>
  cli(['lint', ...args], {
    cwd: join(folder({ '.git/HEAD': '', 'apps/a, b.yaml': cluster({ name: '100%', version: '2.9.0' }) }), 'apps'),
  });

describe('lint', () => {
  it('finds nothing in the example', () => {
    const args = ['lint', 'examples/cluster/ray', '--strict', '--config=examples/platform.yaml', '--namespace=ml'];
    expect(cli(args)).toEqual({ status: 0, stdout: '0 errors, 0 warnings\n', stderr: '' });
  });

  it('shows the source line, and fails on a warning only when strict', () => {
    const stdout = `<stdin>:6:3: warning: RayCluster/demo: spec.rayVersion: is 2.9.0, but the head's image has Ray 2.54.0; make the two agree [ray-version]
  6 |   rayVersion: 2.9.0
    |   ^

0 errors, 1 warning
`;
    expect(lint(OLD)).toEqual({ status: 0, stdout, stderr: '' });
    expect(lint(OLD, '--strict')).toEqual({ status: 1, stdout, stderr: '' });
  });

  it('prints JSON', () => {
    const finding = {
      rule: 'ray-version',
      severity: 'warning',
      file: '<stdin>',
      line: 6,
      column: 3,
      kind: 'RayCluster',
      name: 'demo',
      path: 'spec.rayVersion',
    };
    expect(JSON.parse(lint(OLD, '-o', 'json').stdout)).toMatchObject({ findings: [finding], errors: 0, warnings: 1 });
  });

  it("prints GitHub's commands, escaped, with paths from the top of the checkout", () => {
    const { status, stdout } = inCheckout('--output=github');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^::error file=apps\/a%2C b\.yaml,line=4,col=3,title=[\w-]+::RayCluster\/100%25: metadata\.name: /,
    );
  });

  it('prints SARIF', () => {
    const { version, runs } = JSON.parse(inCheckout('--output=sarif').stdout);
    const [{ tool, results }] = runs;
    expect(version).toBe('2.1.0');
    expect(results[0]).toMatchObject({
      level: 'error',
      ruleId: tool.driver.rules[results[0].ruleIndex].id,
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'apps/a%2C%20b.yaml' },
            region: { startLine: 4, startColumn: 3 },
          },
        },
      ],
    });
  });

  it.each([
    ['a missing path', ['nowhere'], 'source'],
    ['a missing config', ['.', '--config=nowhere.yaml'], 'source'],
    ['a wrong setting', ['.', '--set=ingres.host=a'], 'setting'],
  ])('reports %s in the chosen format', (_, args, rule) => {
    const { status, stdout, stderr } = inCheckout(...args, '--output=json');
    expect({ status, stderr, ...JSON.parse(stdout) }).toMatchObject({ status: 1, stderr: '', findings: [{ rule }] });
  });

  const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n';
  it.each([
    ["a Secret's repeated key", `${SECRET}stringData:\n  a: b\n  a: 31415926\n`],
    ["a Secret's broken line", `${SECRET}stringData:\n  a: "31415926\n`],
    ['a value of the wrong type', cluster({ container: 'env:\n- name: DB\n  value: 31415926' })],
    ['a misspelt value', cluster({ container: 'env:\n- name: HF_TOKEN\n  vaule: "31415926"' })],
    ['a variable on one line', cluster({ container: 'env: [{name: REDIS_USERNAME}, {name: B, value: "31415926"}]' })],
    ['an argument', cluster({ container: 'args:\n- --password\n- 31415926' })],
    ['a misplaced password', cluster({ container: 'password: "31415926"' })],
    ['a URL with a user', cluster({ container: 'url: redis://me:31415926@redis' })],
    [
      'embedded YAML',
      'apiVersion: ray.io/v1\nkind: RayJob\nmetadata: {name: a}\nspec:\n  runtimeEnvYAML: "env_vars: {API_KEY: 31415926"\n',
    ],
  ])('never shows %s', (_, input) => {
    const { status, stdout } = lint(input, '--strict');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^<stdin>:\d+/);
    expect(stdout).not.toContain('31415926');
  });
});
