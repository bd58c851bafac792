import { describe, expect, it } from 'vitest';
import { annotated, platform, rayCluster, stampOn } from '../fixtures.ts';
import { cli, jsonLines, render } from '../rig/cli.ts';
import { file, folder } from '../rig/files.ts';

function explain(files, config, args = []) {
  const result = cli(
    ['explain', '--output=json', '--namespace=ml', '--config', file(config, 'platform.yaml'), ...args],
    { cwd: folder(files) },
  );
  const workloads = jsonLines(result.stdout).map((each) => ({
    ...each,
    setting: Object.fromEntries(each.settings.map((one) => [one.key, one])),
  }));
  return { ...result, workloads };
}

describe('layers', () => {
  it('lets each layer win over those before it, and merges maps by key', () => {
    const layers = ['platform', 'override', 'file', 'parameter', 'workload'];
    const from = (index) => Object.fromEntries(layers.slice(index).map((key) => [key, layers[index]]));
    const { workloads } = explain(
      {
        'argocd-ray.yaml': { ingress: { annotations: from(2) } },
        'ray.yaml': rayCluster('demo', {}, annotated({ 'argocd-ray.io/ingress.annotations': JSON.stringify(from(4)) })),
      },
      platform({
        ingress: { annotations: from(0) },
        overrides: [{ match: { namespaces: ['m*'] }, set: { ingress: { annotations: from(1) } } }],
      }),
      ['--set', `ingress.annotations=${JSON.stringify(from(3))}`],
    );
    expect(
      layers.map((key) => workloads[0].setting[`ingress.annotations.${key}`]).map(({ value, layer }) => [value, layer]),
    ).toEqual([
      ['platform', 'platform config'],
      ['override', 'platform overrides[0]'],
      ['file', 'argocd-ray.yaml'],
      ['parameter', '--set'],
      ['workload', 'workload annotation'],
    ]);
    expect(workloads[0]).toMatchObject({
      url: 'https://demo-ml.ray.example.com/',
      callback: 'https://demo-ml.ray.example.com/oauth2/callback',
    });
  });

  it.each([
    [{ namespaces: ['vision-*'] }, [], { namespace: 'vision-a' }, true],
    [{ namespaces: ['vision-*'] }, [], {}, false],
    [{ projects: ['a', 'b'] }, ['--project=b'], {}, true],
    [{ projects: ['*'] }, [], {}, false],
    [{ profile: 'staging' }, ['--set=profile=staging'], {}, true],
    [{ profile: 'staging', namespaces: ['other'] }, ['--set=profile=staging'], {}, false],
  ])('matches the override %j under %j and %j: %s', (match, args, metadata, applies) => {
    const config = platform({ locked: ['auth'], overrides: [{ match, set: { auth: { allowedGroups: ['vision'] } } }] });
    const { workloads } = explain({ 'ray.yaml': rayCluster('demo', {}, metadata) }, config, args);
    expect(workloads[0].setting['auth.allowedGroups'].value).toEqual([applies ? 'vision' : 'ml-team']);
  });

  it('explains in text what was set, and where', () => {
    const { stdout } = cli(['explain', 'examples/cluster/ray', '--config=examples/platform.yaml', '-n', 'ml']);
    expect(stdout).toMatch(/OIDC callback +https:\/\/research-ml.ray.example.com\/oauth2\/callback/);
    expect(stdout).toMatch(/auth.clientId +ray +platform config \(locked\) +examples\/platform.yaml:\d+:3/);
  });

  it('adds only metrics Services without any config', () => {
    const result = render(rayCluster());
    expect(result.names).toEqual([
      'RayCluster/demo',
      'Service/demo-metrics',
      'Service/demo-metrics-as',
      'Service/demo-metrics-dash',
    ]);
    expect(stampOn(result.get('RayCluster'))).toEqual({ version: 1, metrics: 'annotations' });
  });
});

describe('locked', () => {
  const config = platform({ locked: ['auth', 'ingress.host', 'profile'] });
  const ray = { 'ray.yaml': rayCluster() };

  it.each([
    [
      'the app file',
      { ...ray, 'argocd-ray.yaml': 'auth:\n  enabled: false\n' },
      [],
      'argocd-ray.yaml:2:3: auth.enabled is locked',
    ],
    [
      'a parameter',
      ray,
      ['--set=auth.allowedGroups=everyone'],
      '--set auth.allowedGroups: auth.allowedGroups is locked',
    ],
    ['a choice of profile', ray, ['--set=profile=open'], 'profile is locked'],
    [
      'an annotation',
      { 'ray.yaml': rayCluster('a', {}, annotated({ 'argocd-ray.io/auth.issuer': '' })) },
      [],
      'RayCluster/a: auth.issuer is locked',
    ],
    [
      'ingressOptions',
      { 'ray.yaml': rayCluster('a', { headGroupSpec: { ingressOptions: { host: 'a.io' } } }) },
      [],
      'ingress.host is locked',
    ],
  ])('binds %s', (_, files, args, message) => {
    expect(explain(files, config, args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('allows a locked value to be repeated, and its neighbours to change', () => {
    expect(explain(ray, config, ['--set=auth.clientId=ray', '--set=ingress.className=nginx']).status).toBe(0);
  });

  it("stops a workload's annotations from being copied", () => {
    const workload = rayCluster('a', {}, annotated({ 'example.com/a': 'b', 'kubernetes.io/ingress.class': 'public' }));
    const ingress = render(workload, { config: platform({ locked: ['ingress'] }) }).get('Ingress');
    expect(ingress.metadata.annotations['example.com/a']).toBeUndefined();
    expect(ingress.spec.ingressClassName).toBe('traefik');
  });

  it('is not got round by the class annotation', () => {
    const workload = rayCluster('a', {}, annotated({ 'kubernetes.io/ingress.class': 'public' }));
    expect(render(workload, { config: platform({ locked: ['ingress.className'] }) }).stderr).toContain(
      'ingress.className is locked',
    );
  });
});

describe('wrong settings', () => {
  it.each([
    ['ingres:\n  host: a\n', ':1:1: ingres: unknown setting; did you mean ingress?'],
    ['ingress.host: a\n', 'write each part of the name as a key of its own'],
    ['ingress:\n  enabled: "false"\n', ':2:3: ingress.enabled: must be true or false, not a string; remove the quotes'],
    ['kuberay: {version: 1.10}\n', 'kuberay.version: must be a string, not a fraction; put it in quotes'],
    ['ingress: {host: "{cluster}.example.com"}\n', 'which may hold {name}, {namespace} and {kind}'],
    ['ingress: {path: "/a/(.*)"}\n', 'a plain path from / (no regex)'],
    ['auth: {allowedEmailDomains: ["*"]}\n', 'set auth.allowAnyUser'],
    ['locked:\n- auht\n', ':2:3: locked[0]: auht is not a setting; did you mean auth?'],
    ['overrides:\n- match: {}\n  set: {locked: [auth]}\n', ':3:9: locked: only the top level of the platform config'],
    ['overrides:\n- match: {namespace: [a]}\n  set: {}\n', 'did you mean namespaces?'],
    ['source: {include: "{a"}\n', 'source.include: is not a valid glob'],
    ['lint: {ignore: [duplicate-keys]}\n', 'did you mean duplicate-key?'],
    ['auth: {}\n---\ningress: {}\n', ':3:1: only one document is allowed here'],
    ['- a\n', 'must be a map, not a list'],
  ])('refuses the platform config %j', (config, message) => {
    expect(render(rayCluster(), { config })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('keeps locked and overrides to the platform config', () => {
    expect(explain({ 'ray.yaml': rayCluster(), 'argocd-ray.yaml': 'locked: []\n' }, {}).stderr).toContain(
      'argocd-ray.yaml:1:1: locked: only the top level',
    );
  });

  it.each([
    [{ 'argocd-ray.io/metrics.enable': 'false' }, 'did you mean metrics.enabled?'],
    [{ 'argocd-ray.io/metrics.enabled': 'maybe' }, 'metrics.enabled: must be true or false'],
    [{ 'argocd-ray.io/source.recurse': 'true' }, 'a workload cannot set it'],
  ])('refuses the annotation %j', (annotations, message) => {
    expect(render(rayCluster('a', {}, annotated(annotations)))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });

  it.each(['', '# nothing\n', 'ingress:\nauth:\n'])('takes the config %j for no settings', (text) => {
    expect(cli(['render', '-', '--config', file(text)], { input: JSON.stringify(rayCluster()) }).status).toBe(0);
  });
});
