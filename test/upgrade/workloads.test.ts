import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { group, rayCluster, rayCronJob, rayJob, rayService } from '../fixtures.ts';
import { CASES } from '../lint/kuberay-cases.ts';
import { head, lintEach } from '../lint/lint.ts';
import { cli, render } from '../rig/cli.ts';
import { derivedRayCrds, rayCrds } from '../rig/crds.ts';
import { file, folder } from '../rig/files.ts';
import { alpha, base64, toLines } from './install.ts';

const at = (version) => ({ set: { 'kuberay.version': version } });
const ONE_HEAD = { headGroupSpec: { replicas: 1 } };
const SERVE_V1 = { serveConfigV2: undefined, serveConfig: { importPath: 'main.app' } };

describe('fields by release', () => {
  it.each([
    ['1.6', rayCluster('a', { tlsOptions: {} }), 'tlsOptions: was added in KubeRay 1.7, and kuberay.version is 1.6'],
    ['1.5.0', rayCluster('a', { authOptions: { mode: 'token' } }), 'authOptions: was added in KubeRay 1.5.1'],
    ['1.5', rayCronJob(), 'was added in KubeRay 1.6'],
    [
      '1.5',
      rayJob('a', {}, {}, { deletionPolicy: 'DeleteCluster' }),
      'was removed in KubeRay 1.5, and kuberay.version is 1.5; use deletionStrategy',
    ],
    [
      '1.3',
      rayCluster('a', { headGroupSpec: { rayStartParams: undefined } }),
      'rayStartParams: is required up to KubeRay 1.3',
    ],
    [
      '1.4',
      rayService('a', {}, {}, { rayClusterConfig: undefined }),
      'rayClusterConfig: is required from KubeRay 1.4 on',
    ],
  ])('names the release, on %s', (version, object, text) => {
    expect(render(object, at(version))).toMatchObject({ status: 1, stderr: expect.stringContaining(text) });
  });
});

describe('ray.io/v1alpha1', () => {
  const ENVIRONMENT = { pip: ['torch==2.1'], env_vars: { ON: 'yes', TEXT: 'é\u2028"\n' } };
  const oldJob = (spec) =>
    alpha(rayJob('a', ONE_HEAD, {}, { runtimeEnv: `${base64(JSON.stringify(ENVIRONMENT))}\n`, ...spec }));

  it('becomes v1, with the fields that mean the same', () => {
    const first = render(oldJob());
    const {
      apiVersion,
      spec: { runtimeEnvYAML, ...spec },
    } = first.get('RayJob');
    expect({ apiVersion, spec }).toEqual({ apiVersion: 'ray.io/v1', spec: rayJob().spec });
    expect(parse(runtimeEnvYAML)).toEqual(ENVIRONMENT);
    expect(first.stderr).toContain('[old-api-version]');
    expect(render(first.stdout).stdout).toBe(first.stdout);
  });

  it("leaves a RayService's spec alone on 1.0, where a change would replace its cluster", () => {
    const service = rayService('a', ONE_HEAD, {}, SERVE_V1);
    expect(render(alpha(service), at('1.0')).get('RayService')).toMatchObject({
      apiVersion: 'ray.io/v1',
      spec: JSON.parse(JSON.stringify(service.spec)),
    });
  });

  it.each([
    [alpha(rayService('a', {}, {}, SERVE_V1)), 'spec.serveConfig', 'serveConfigV2'],
    [alpha(rayCluster('a', { headGroupSpec: { replicas: 0 } })), 'spec.headGroupSpec.replicas', 'one head'],
    [oldJob({ runtimeEnv: base64('pip: []') }), 'spec.runtimeEnv', 'as YAML'],
    [oldJob({ runtimeEnvYAML: 'pip: []' }), 'spec.runtimeEnv', 'merge it'],
  ])('is refused with instructions where the meaning would change (%#)', (object, path, advice) => {
    const errors = lintEach([object])[0].filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ rule: 'not-convertible', path, fix: expect.stringContaining(advice) }]);
  });

  it('never brings into force a field that v1alpha1 drops', () => {
    const sleeping = { autoscalerOptions: { version: 'v2' }, workerGroupSpecs: [group('cpu', { numOfHosts: 2 })] };
    const service = alpha(rayService('a', sleeping, {}, { suspend: true }));
    const errors = lintEach([service])[0].filter(({ severity }) => severity === 'error');
    expect(errors.map(({ path }) => path).sort()).toEqual([
      'spec.rayClusterConfig.autoscalerOptions.version',
      'spec.rayClusterConfig.workerGroupSpecs[0].numOfHosts',
      'spec.suspend',
    ]);
    const lenient = render(service, { set: { 'validation.unknownFields': 'warn' } });
    expect(lenient.get('RayService').spec).toEqual(rayService('a', { autoscalerOptions: {} }).spec);
    expect(render(alpha(rayCluster('a', { suspend: true }))).get('RayCluster').spec.suspend).toBe(true);
  });
});

describe('validation.crds', () => {
  const fork = derivedRayCrds(7)[0];
  const fields = fork.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties;
  fields.tier = { type: 'string', enum: ['gold', 'silver'] };
  fields.extras = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  fields.headGroupSpec.properties.template = fields.extras;
  delete fields.suspend;

  const lintApp = (object, crds = ['crds'], files = {}) =>
    cli(['lint', 'app', '--strict'], {
      cwd: folder({
        'app/ray.yaml': object,
        'app/crds/fork.yaml': fork,
        'app/argocd-ray.yaml': { validation: { crds } },
        ...files,
      }),
    });

  it("admits a fork's fields, from a folder or a file", () => {
    const cluster = rayCluster('a', { tier: 'gold', extras: { any: [1] } });
    for (const path of ['crds', 'crds/fork.yaml']) expect(lintApp(cluster, [path])).toMatchObject({ status: 0 });
    expect(lintApp(cluster, []).stdout).toContain('tier: unknown field');
  });

  it.each([
    [rayCluster('a', { tier: 'gol' }), 'spec.tier: must be gold or silver; did you mean gold?'],
    [rayCluster('a', { teir: 'gold' }), 'spec.teir: unknown field; did you mean tier?'],
    [rayCluster('a', { suspend: true }), 'spec.suspend: unknown field'],
    [rayCluster('a', head({ ports: 'all' })), 'ports: must be a list'],
    [rayCluster('a', {}, { labels: { a: 1 } }), 'metadata.labels.a: must be a string'],
    [rayService('a', { tier: 'gold' }), 'tier: unknown field'],
  ])('still refuses what is wrong (%#)', (object, text) => {
    expect(lintApp(object)).toMatchObject({ status: 1, stdout: expect.stringContaining(text) });
  });

  it.each([
    ['nowhere', 'app/nowhere does not exist'],
    ['ray.yaml', 'holds no CRD'],
    ['../../outside.yaml', 'leads out of the repository'],
    [file(fork), 'leads out of the repository'],
  ])('refuses the path %#', (path, text) => {
    expect(lintApp(rayCluster(), [path])).toMatchObject({ status: 1, stdout: expect.stringContaining(text) });
  });

  it("starts the platform's paths at its config, outside the repository", () => {
    const home = folder({ 'platform.yaml': { validation: { crds: ['crds'] } }, 'crds/fork.json': fork });
    expect(
      render(rayCluster('a', { tier: 'gold' }), { args: ['--config', join(home, 'platform.yaml')] }),
    ).toMatchObject({ status: 0, stderr: '' });
  });

  it("finds with KubeRay's own CRDs what the built-in schema finds", () => {
    const broken = [
      head({ resources: { limits: { cpu: 0.5, memory: '2GB' } } }),
      head({ env: [{ name: 'A' }, { value: 'b' }], resorces: {} }),
      { workerGroupSpecs: [group('g', { maxReplicas: 2 ** 31, replicas: '1', template: undefined })] },
      { upgradeStrategy: { type: 'recreate' } },
    ].map((change) => rayCluster('a', change));
    const objects = [
      ...broken,
      rayJob('a', {}, {}, { preRunningDeadlineSeconds: 0, deletionStrategy: { deletionRules: [] } }),
      ...CASES.map(({ accepted }) => accepted),
    ];
    const places = (config) => lintEach(objects, { config }).map((findings) => findings.map(({ path }) => path).sort());
    const builtIn = places();
    expect(builtIn.slice(0, 5).map((paths) => paths.length)).toEqual([2, 2, 3, 1, 2]);
    expect(places({ validation: { crds: [file(toLines(rayCrds(7)))] } })).toEqual(builtIn);
  });
});
