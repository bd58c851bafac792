import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import {
  configMap,
  group,
  merge,
  openPlatform,
  platform,
  rayCluster,
  rayJob,
  rayService,
  template,
} from '../fixtures.ts';
import { derivedRayCrds, rayCrds } from '../rig/crds.ts';
import { hasUpstreamData } from '../rig/files.ts';
import { diffOf } from './helpers.ts';

const withWorker = (container, pod) => ({ workerGroupSpecs: [group('cpu', { template: template(container, pod) })] });
const worker = (container, pod) => rayCluster('demo', withWorker(container, pod));
const env = (variables) => ({ env: Object.entries(variables).map(([name, value]) => ({ name, value })) });
const RAY = 'spec.workerGroupSpecs[cpu].template.spec.containers[ray]';
const codesOf = ({ changes }) => changes.flatMap(({ effects }) => effects.map(({ code }) => code));

describe('the diff is by meaning', () => {
  it('sees no change in key order, comments, encodings, quantities or the order of variables', () => {
    const before = worker({ resources: { limits: { cpu: '1000m', memory: '1Gi' } }, ...env({ A: '1', B: '2' }) });
    const after = worker({ ...env({ B: '2', A: '1' }), resources: { limits: { memory: '1024Mi', cpu: 1 } } });
    const text = `\ufeff# tidied\n---\n${stringify(merge(after, { metadata: { namespace: 'ml' } }), { sortMapEntries: true })}`;
    const result = diffOf(before, Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le'));
    expect(result).toMatchObject({ status: 0, changes: [] });
  });

  it('matches groups, containers and variables by name', () => {
    const before = worker(env({ A: '1', B: '2' }));
    const after = rayCluster('demo', {
      workerGroupSpecs: [group('new'), ...withWorker(env({ C: '3', B: '4' })).workerGroupSpecs],
    });
    expect(diffOf(before, after).fields).toEqual([
      { path: `${RAY}.env[A]`, action: 'removed', before: { name: 'A', value: '1' } },
      { path: `${RAY}.env[B].value`, action: 'changed', before: '2', after: '4' },
      { path: `${RAY}.env[C]`, action: 'added', after: { name: 'C', value: '3' } },
      expect.objectContaining({ path: 'spec.workerGroupSpecs[new]', action: 'added' }),
    ]);
  });

  it('reports reordered groups, and variables whose order matters', () => {
    const groups = (...names) => rayCluster('demo', { workerGroupSpecs: names.map((name) => group(name)) });
    expect(diffOf(groups('a', 'b'), groups('b', 'a')).fields).toEqual([
      { path: 'spec.workerGroupSpecs', action: 'reordered', before: ['a', 'b'], after: ['b', 'a'] },
    ]);
    expect(diffOf(worker(env({ A: '1', B: '$(A)' })), worker(env({ B: '$(A)', A: '1' }))).fields).toMatchObject([
      { action: 'reordered' },
    ]);
  });

  it('keeps an insertion into a list without names to one change', () => {
    const tolerating = (...keys) => worker({}, { tolerations: keys.map((key) => ({ key })) });
    expect(diffOf(tolerating('a', 'b'), tolerating('c', 'a', 'b')).fields).toMatchObject([
      { action: 'added', after: { key: 'c' } },
    ]);
  });

  it('reads serveConfigV2 as YAML', () => {
    const serving = (serveConfigV2) => rayService('demo', {}, {}, { serveConfigV2 });
    const before = serving('applications:\n- name: app\n  import_path: main:app\n  args: {size: 1}\n');
    expect(
      diffOf(before, serving('# hi\napplications: [{args: {size: 1}, import_path: "main:app", name: app}]')).status,
    ).toBe(0);
    expect(diffOf(before, serving(before.spec.serveConfigV2.replace('1', '2'))).fields).toEqual([
      { path: 'spec.serveConfigV2.applications[app].args.size', action: 'changed', before: 1, after: 2 },
    ]);
  });

  it('shows only the lines of a long text that differ', () => {
    const { fields } = diffOf(
      configMap('code', { 'a.py': 'a\nb\nc\n' }),
      configMap('code', { 'a.py': 'a\nB\nc\nd\n' }),
    );
    expect(fields).toEqual([{ path: 'data["a.py"]', action: 'changed', lines: ['- b', '+ B', '+ d'] }]);
  });
});

describe('secrets', () => {
  const holding = (secret) => [
    {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 's' },
      stringData: { plain: secret, [`only-${secret.length}`]: `a\n${secret}` },
    },
    configMap('settings', {
      'app.ini': `[db]\npassword = ${secret}\nport = 1`,
      values: `env:\n- name: HF_TOKEN\n  value: ${secret}\n- {name: A_KEY, value: ${secret}}\npassword: |\n  ${secret}\n`,
      pem: `-----BEGIN PRIVATE KEY-----\n${secret}\n`,
    }),
    rayService(
      'demo',
      {
        ...withWorker({
          ...env({
            HF_TOKEN: secret,
            AWS_SECRET_ACCESS_KEY: secret,
            DB: `postgres://me:${secret}@db/x`,
            [`N${secret.length}_API_KEY`]: secret,
            MAX_TOKENS: `${secret.length}`,
          }),
          args: ['--password', secret, `--api-key=${secret}`, `export WANDB_API_KEY="${secret}"`],
        }),
        gcsFaultToleranceOptions: { redisAddress: 'redis:6379', redisPassword: { value: secret } },
      },
      {},
      {
        serveConfigV2: `applications:\n- name: app\n  import_path: a:b\n  runtime_env: {env_vars: {OPENAI_API_KEY: ${secret}}}`,
      },
    ),
  ];

  it.each(['text', 'markdown', 'html', 'json'])('are masked in %s, though their change is shown', (format) => {
    const { stdout, stderr } = diffOf(holding('hunter2'), holding('hunter345'), { args: ['--output', format] });
    expect(stdout + stderr).not.toContain('hunter');
    for (const name of ['HF_TOKEN', 'stringData.plain', 'redisPassword', 'OPENAI_API_KEY', 'password = (hidden)'])
      expect(stdout).toContain(name);
  });

  it('are masked under plural, numbered and joined names, and in lists and maps', () => {
    const names =
      'API_KEYS AUTH_TOKENS APP_SECRETS HF_TOKEN2 SECRETKEY AWS_SECRETACCESSKEY secret_key_base openai_key REDIS_AUTH DB_CREDS';
    const service = (secret) => {
      const nested = { api_keys: [secret], tokens: [secret], password: { prod: secret }, api_key: { openai: secret } };
      const counts = { max_tokens: secret.length, max_num_batched_tokens: secret.length };
      const application = { name: 'app', import_path: 'a:b', args: { ...nested, ...counts } };
      const variables = env(Object.fromEntries(names.split(' ').map((name) => [name, secret])));
      const container = { ...variables, args: [`curl -u bob:${secret} example.com`] };
      return rayService(
        'demo',
        withWorker(container),
        {},
        { serveConfigV2: JSON.stringify({ applications: [application] }) },
      );
    };
    const { stdout, fields } = diffOf(service('hunter2'), service('hunter345'));
    expect(stdout).not.toContain('hunter');
    expect(fields.length).toBeGreaterThan(16);
    expect(fields.filter(({ path }) => path.includes('max_')).map(({ after }) => after)).toEqual([9, 9]);
  });

  it('do not hide the rest of a command that only passes one on', () => {
    const job = (entrypoint) => rayJob('j', {}, {}, { entrypoint });
    const { fields } = diffOf(job('HF_TOKEN=$HF_TOKEN python a.py'), job('HF_TOKEN=$HUNTER2 python b.py'));
    expect(fields).toMatchObject([{ before: 'HF_TOKEN=$HF_TOKEN python a.py', after: 'HF_TOKEN=(hidden)' }]);
  });

  it('do not hide what merely sounds like one', () => {
    const { fields } = diffOf(holding('hunter2'), holding('hunter345'));
    expect(fields.find(({ path }) => path.includes('MAX_TOKENS'))).toMatchObject({ before: '7', after: '9' });
  });
});

describe('capacity', () => {
  const GI = 2 ** 30;
  const gpus = (change, cluster) => ({
    headGroupSpec: { template: template({ resources: { requests: { cpu: 1 }, limits: { cpu: 4, memory: '4Gi' } } }) },
    workerGroupSpecs: [
      group('gpu', {
        template: template({ resources: { limits: { cpu: '1500m', memory: '8Gi', 'nvidia.com/gpu': 2 } } }),
        ...change,
      }),
    ],
    ...cluster,
  });
  const autoscaled = { enableInTreeAutoscaling: true };
  const capacityOf = (before, after) => diffOf(before, after).changes[0].capacity;

  it("counts hosts, the head and the autoscaler's container at both ends", () => {
    const before = rayCluster('demo', gpus({ minReplicas: 1, maxReplicas: 2 }));
    const after = rayCluster('demo', gpus({ minReplicas: 1, maxReplicas: 5, numOfHosts: 2 }, autoscaled));
    const fixed = { pods: 2, cpu: 2.5, memory: 12 * GI, gpus: 2 };
    expect(capacityOf(before, after)).toEqual({
      before: { min: fixed, max: fixed },
      after: {
        min: { pods: 3, cpu: 4.5, memory: 20.5 * GI, gpus: 4 },
        max: { pods: 11, cpu: 16.5, memory: 84.5 * GI, gpus: 20 },
      },
    });
  });

  it('has no maximum without maxReplicas', () => {
    const open = rayCluster('demo', { ...autoscaled, workerGroupSpecs: [group('cpu', { maxReplicas: undefined })] });
    expect(capacityOf(rayCluster(), open).after.max).toEqual({ pods: null, cpu: 0.5, memory: GI / 2, gpus: 0 });
  });

  it('is a whole second cluster during an upgrade, or the surge during an incremental one', () => {
    const sizes = { replicas: 4, minReplicas: 1, maxReplicas: 10 };
    const upgrade = (spec) =>
      capacityOf(
        rayService('demo', gpus(sizes, autoscaled), {}, spec),
        rayService('demo', gpus(sizes, { ...autoscaled, rayVersion: '2.54' }), {}, spec),
      ).upgrade;
    expect(upgrade({})).toMatchObject({ min: { pods: 5, gpus: 8 }, max: { pods: 11, gpus: 20 } });
    const clusterUpgradeOptions = {
      gatewayClassName: 'istio',
      intervalSeconds: 10,
      stepSizePercent: 5,
      maxSurgePercent: 20,
    };
    expect(
      upgrade({ upgradeStrategy: { type: 'NewClusterWithIncrementalUpgrade', clusterUpgradeOptions } }),
    ).toMatchObject({ min: { gpus: 2 }, max: { gpus: 4 } });
  });
});

describe('the platform', () => {
  it('shows a changed URL and the callback to register, with no effect on pods', () => {
    const { changes } = diffOf(rayCluster(), rayCluster(), {
      baseConfig: platform(),
      config: platform({ ingress: { host: '{name}.ray.example.org' } }),
    });
    expect(changes[0]).toMatchObject({
      kind: 'RayCluster',
      effects: [],
      fields: [],
      url: { before: 'https://demo-ml.ray.example.com/', after: 'https://demo.ray.example.org/' },
      callback: { after: 'https://demo.ray.example.org/oauth2/callback' },
    });
    expect(changes.find(({ kind }) => kind === 'Ingress')).toMatchObject({
      action: 'changed',
      generatedFor: 'RayCluster/demo',
    });
  });

  it('sees a dashboard lose its authentication, but not one that never had any', () => {
    expect(codesOf(diffOf(rayCluster(), rayCluster(), { baseConfig: platform(), config: openPlatform() }))).toEqual([
      'exposes-dashboard',
    ]);
    expect(
      codesOf(
        diffOf(rayCluster(), rayCluster(), {
          baseConfig: openPlatform(),
          config: openPlatform({ className: 'other' }),
        }),
      ),
    ).toEqual([]);
  });

  it('sees a hand-written way in', () => {
    const backend = { service: { name: 'demo-head-svc', port: { number: 8265 } } };
    const ingress = {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'mine' },
      spec: { defaultBackend: backend },
    };
    expect(codesOf(diffOf(rayCluster(), [rayCluster(), ingress]))).toEqual(['exposes-dashboard']);
    expect(
      codesOf(diffOf(rayCluster(), rayCluster('demo', { headGroupSpec: { serviceType: 'LoadBalancer' } }))),
    ).toContain('exposes-dashboard');
  });

  it('lists only the findings that are new', () => {
    const twice = (name) => [configMap(name), configMap(name)];
    const { findings } = diffOf(twice('old'), [...twice('new'), ...twice('old')]);
    expect(findings).toMatchObject([
      { rule: 'duplicate-object', file: 'new/ray.yaml', message: expect.stringContaining('ConfigMap/new') },
    ]);
  });
});

describe('an upgrade of KubeRay', () => {
  const operator = (tag) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'kuberay-operator' },
    spec: { template: template({ image: `kuberay/operator:${tag}` }) },
  });
  const edited = rayService('demo', { rayVersion: '2.54' });
  const config = {};

  it('tells what a CRD adds and drops, in one line', () => {
    const jobs = (minor) => derivedRayCrds(minor).find(({ spec }) => spec.names.kind === 'RayJob');
    const [change] = diffOf(jobs(4), jobs(5)).changes;
    expect(change).toMatchObject({
      namespace: '',
      fields: [],
      crd: { drops: ['spec.deletionPolicy'], adds: expect.arrayContaining(['spec.deletionStrategy']) },
    });
    const lines = diffOf(jobs(4), jobs(5), { args: ['--output=text'] })
      .stdout.split('\n')
      .filter((line) => /deletion|CustomResource/.test(line));
    expect(lines).toEqual([
      expect.stringMatching(
        /rayjobs.ray.io: goes from KubeRay 1.4 to 1.5; drops 1 field \(spec.deletionPolicy\); adds \d+ fields/,
      ),
    ]);
  });

  it.skipIf(!hasUpstreamData)("reads KubeRay's own CRDs", () => {
    const clusters = (minor) => rayCrds(minor).find(({ spec }) => spec.names.kind === 'RayCluster');
    const { crd } = diffOf(JSON.stringify(clusters(0)), JSON.stringify(clusters(1))).changes[0];
    expect(crd.adds).toContain('spec.workerGroupSpecs.numOfHosts');
    expect(crd.drops).toContain('spec.headGroupSpec.replicas');
  });

  it('warns when it shares a change with a RayService edit, and only then', () => {
    const before = [operator('v1.6.2'), rayService()];
    const warning = [expect.stringContaining('upgrades the KubeRay operator and also edits RayService/demo')];
    expect(diffOf(before, [operator('v1.7.0'), edited], { config }).warnings).toEqual(warning);
    expect(diffOf(rayService(), edited, { config, baseConfig: { kuberay: { version: '1.6' } } }).warnings).toEqual(
      warning,
    );
    expect(diffOf(before, [operator('v1.7.0'), rayService()], { config }).warnings).toEqual([]);
    expect(diffOf(before, [operator('v1.6.2'), edited], { config }).warnings).toEqual([]);
  });
});

it('masks a secret however its text is laid out', () => {
  const holding = (secret) =>
    configMap('settings', {
      below: `password:\n  ${secret}\nport: 1\n`,
      sorted: `env:\n- value: ${secret}\n  name: HF_TOKEN\n- name: PORT\n  value: open${secret.length}\n`,
      json: `[{\n  "value": "${secret}",\n  "name": "HF_TOKEN"\n}]`,
      folded: `api_key: first\n  ${secret}\n`,
      continued: `ray start --redis-password \\\n${secret}\n`,
      listed: `args:\n- --password\n- ${secret}\n`,
      inline: `["--token", "${secret}"]`,
      at: `postgres://me:p@${secret}@db/x`,
      slash: `postgres://me:${secret}/x@db/x`,
      bearer: `curl -H "X-Auth: Bearer ${secret}"`,
      signed: `https://store.example.com/code.zip?sv=1&sig=${secret}`,
      GITHUB_PAT: secret,
    });
  const nested = (secret) => ({ ...configMap('x'), kind: 'Thing', spec: { credentials: { github: secret } } });
  const { stdout } = diffOf([holding('hunter2'), nested('hunter2')], [holding('hunter345'), nested('hunter345')]);
  expect(stdout.split('\n').filter((line) => line.includes('hunter'))).toEqual([]);
  expect(stdout).toContain('open9');
});
