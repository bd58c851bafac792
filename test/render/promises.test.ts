import { describe, expect, it } from 'vitest';
import {
  annotated,
  configMap,
  group,
  openPlatform,
  platform,
  rayCluster,
  rayJob,
  rayService,
  stampOn,
} from '../fixtures.ts';
import { cli, render, toDocuments } from '../rig/cli.ts';
import { file } from '../rig/files.ts';

const config = platform({ networkPolicy: { enabled: true, operatorNamespace: 'kuberay' }, ingress: { rayJobs: true } });
const builtIn = { headGroupSpec: { enableIngress: true } };

describe('same input, same bytes', () => {
  const input = `${toDocuments([configMap('a'), rayCluster('a', builtIn), rayService('b'), rayJob('c'), rayJob('c')])}`;

  it.each(['yaml', 'json'])('changes nothing when its own %s is rendered again', (format) => {
    const run = (text) =>
      cli(['render', '-', '-n', 'ml', '-o', format, '--config', file(config)], { input: text }).stdout;
    const first = run(input);
    expect(first).toContain('duplicate-object');
    expect(run(first)).toBe(first);
    expect(run(input)).toBe(first);
  });

  it('regenerates under new settings, leaving nothing of the old', () => {
    expect(render(render(rayCluster(), { config }).stdout).stdout).toBe(render(rayCluster()).stdout);
  });

  it('passes through what was generated for a workload that is not here', () => {
    const [, ...generated] = render(rayCluster('other')).objects;
    expect(render([rayCluster(), ...generated]).objects.slice(-3)).toEqual(generated);
  });
});

describe('adoption restarts nothing', () => {
  it.each([rayCluster(), rayService(), rayJob()])("leaves a $kind's spec as it is", (workload) => {
    expect(render(workload, { config }).objects[0].spec).toEqual(workload.spec);
  });

  it("turns KubeRay's own Ingress off where that restarts nothing", () => {
    expect(render(rayCluster('a', builtIn), { config }).objects[0].spec.headGroupSpec.enableIngress).toBe(false);
    expect(render(rayJob('a', builtIn), { config }).objects[0].spec.rayClusterSpec.headGroupSpec.enableIngress).toBe(
      false,
    );
    expect(render(rayCluster('a', builtIn)).objects[0].spec.headGroupSpec.enableIngress).toBe(true);
  });

  it.each([rayService('a', builtIn), rayCluster('a', { ...builtIn, upgradeStrategy: { type: 'Recreate' } })])(
    'leaves that to the user where it would restart a $kind',
    (workload) => {
      expect(render(workload, { config })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('would bypass authentication; set it to false yourself'),
      });
      const open = render(workload, { config: openPlatform() });
      expect([open.objects[0].spec, open.stderr]).toEqual([
        workload.spec,
        expect.stringContaining('[built-in-ingress]'),
      ]);
    },
  );

  it('omits replicas from an autoscaled RayCluster only', () => {
    const autoscaled = { enableInTreeAutoscaling: true, workerGroupSpecs: [group('a'), group('b')] };
    const { all } = render([rayCluster('auto', autoscaled), rayCluster('fixed'), rayService('served', autoscaled)], {
      set: { 'autoscaling.omitReplicas': true },
    });
    const specs = [...all('RayCluster').map(({ spec }) => spec), all('RayService')[0].spec.rayClusterConfig];
    expect(specs.map((spec) => spec.workerGroupSpecs.map(({ replicas }) => replicas))).toEqual([
      [undefined, undefined],
      [1],
      [1, 1],
    ]);
  });
});

describe('generated objects', () => {
  it("inherit the workload's namespace, wave, and Prune and Delete options", () => {
    const annotations = {
      'argocd.argoproj.io/sync-wave': '3',
      'argocd.argoproj.io/sync-options': 'Replace=true, Prune=confirm,Delete=false',
    };
    const [, ...generated] = render(rayCluster('a', {}, { namespace: 'own', annotations }), { config }).objects;
    expect(generated).toHaveLength(10);
    for (const { metadata } of generated) {
      expect(metadata).toMatchObject({
        namespace: 'own',
        labels: { 'app.kubernetes.io/managed-by': 'argocd-ray' },
        annotations: {
          'argocd.argoproj.io/sync-wave': '3',
          'argocd.argoproj.io/sync-options': 'Prune=confirm,Delete=false',
        },
      });
    }
  });

  it.each([
    ['a hook', annotated({ 'argocd.argoproj.io/hook': 'PostSync' })],
    ['a Helm hook', annotated({ 'helm.sh/hook': 'post-install' })],
    ['a generateName workload', { name: undefined, generateName: 'run-' }],
  ])('are not made for %s', (_, metadata) => {
    const { objects } = render(rayJob('a', {}, metadata), { config });
    expect(objects.map(stampOn)).toEqual([{ version: 1 }]);
  });

  it('are not made for a cluster that a Ray object owns', () => {
    const child = rayCluster(
      'a',
      {},
      { ownerReferences: [{ apiVersion: 'ray.io/v1', kind: 'RayService', name: 's', uid: '1' }] },
    );
    expect(render(child, { config }).objects).toEqual([child]);
  });

  it('have names and hosts that fit and stay distinct', () => {
    const long = ['a', 'b'].flatMap((end) => [
      rayCluster(`${'c'.repeat(52)}${end}`),
      rayService(`${'s'.repeat(46)}${end}`),
    ]);
    const { status, objects, names, all } = render(long, { config, namespace: 'n'.repeat(40) });
    expect(status).toBe(0);
    expect(new Set(names).size).toBe(names.length);
    const labels = [
      ...objects.map(({ metadata }) => metadata.name),
      ...all('Ingress').map(({ spec }) => spec.rules[0].host.split('.')[0]),
    ];
    for (const label of labels) expect(label).toMatch(/^[a-z][a-z0-9-]{0,61}[a-z0-9]$/);
  });

  it('carry no labels by which KubeRay finds or deletes its own', () => {
    const [, ...generated] = render(rayCluster(), { config }).objects;
    for (const { metadata, spec } of generated) {
      const keys = Object.keys({ ...metadata.labels, ...spec?.template?.metadata.labels }).filter((key) =>
        key.startsWith('ray.io/'),
      );
      expect(keys).toEqual(metadata.name.includes('metrics') ? ['ray.io/cluster'] : []);
    }
  });

  it.each([
    [
      "a user's object",
      [rayCluster(), configMap('demo-auth')],
      'ConfigMap/demo-auth, which is taken by ConfigMap/demo-auth at <stdin>:',
    ],
    [
      "KubeRay's head Service",
      rayCluster('demo', { headGroupSpec: { headService: { metadata: { name: 'demo-dashboard' } } } }),
      'Service/demo-dashboard, which is taken',
    ],
  ])('never take the name of %s', (_, input, message) => {
    expect(render(input, { config })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('the NetworkPolicy', () => {
  const rulesFor = (cluster, set) =>
    render(rayCluster('a', cluster), { config, set }).get('NetworkPolicy').spec.ingress;

  it('leaves every port open but those of the dashboard and the agents', () => {
    const [, open] = rulesFor({
      headGroupSpec: { rayStartParams: { 'dashboard-port': '9000' } },
      workerGroupSpecs: [group('g', { rayStartParams: { 'dashboard-agent-listen-port': '52366' } })],
    });
    expect(open).toEqual({
      ports: [
        { protocol: 'TCP', port: 1, endPort: 8999 },
        { protocol: 'TCP', port: 9001, endPort: 52364 },
        { protocol: 'TCP', port: 52367, endPort: 65535 },
        { protocol: 'UDP' },
        { protocol: 'SCTP' },
      ],
    });
  });

  it('admits the cluster, the proxy, submitters, the operator, our controller and listed peers', () => {
    const namespace = (name) => ({ matchLabels: { 'kubernetes.io/metadata.name': name } });
    expect(rulesFor({}, { 'networkPolicy.allowFrom': '[{ipBlock: {cidr: 192.0.2.0/24}}]' })[0].from).toEqual([
      { podSelector: { matchLabels: { 'ray.io/cluster': 'a' } } },
      { podSelector: { matchLabels: { 'argocd-ray.io/proxy': 'a-auth' } } },
      { podSelector: { matchExpressions: [{ key: 'job-name', operator: 'Exists' }] } },
      {
        namespaceSelector: namespace('kuberay'),
        podSelector: { matchLabels: { 'app.kubernetes.io/component': 'kuberay-operator' } },
      },
      {
        namespaceSelector: namespace('argocd-ray'),
        podSelector: {
          matchLabels: { 'app.kubernetes.io/name': 'argocd-ray', 'app.kubernetes.io/component': 'controller' },
        },
      },
      { ipBlock: { cidr: '192.0.2.0/24' } },
    ]);
  });

  it("does not reopen what the cluster's own policy denies", () => {
    expect(rulesFor({ networkPolicy: { mode: 'DenyAllIngress' } })).toHaveLength(1);
  });
});
