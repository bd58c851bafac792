import { describe, expect, it } from 'vitest';
import { preflight } from '../../plugin/upgrade/preflight.ts';
import { lacksServers, useWorld } from '../controller/world.ts';
import { group, rayCluster, rayJob, rayService } from '../fixtures.ts';
import { writeKubeconfig } from '../rig/api-server.ts';
import { cli } from '../rig/cli.ts';
import { installCrds, rayCrds } from '../rig/crds.ts';
import { eventually } from '../rig/processes.ts';

const labels = { 'app.kubernetes.io/name': 'kuberay-operator' };
const operator = (tag) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { namespace: 'default', name: 'kuberay-operator', labels },
  spec: {
    selector: { matchLabels: labels },
    template: {
      metadata: { labels },
      spec: { containers: [{ name: 'manager', image: `quay.io/kuberay/operator:${tag}` }] },
    },
  },
});
const here = { namespace: 'default' };
const summary = ({ concerns }) => concerns.map(({ code, blocks, subject }) => [code, blocks, subject].join(' ').trim());

describe.skipIf(lacksServers)('a live cluster on KubeRay 1.0', () => {
  const world = useWorld({ crds: () => rayCrds(0) });
  function upgrade(to) {
    const { status, stdout } = world.cli('upgrade', '--to', to, '-o', 'json');
    return { status, ...JSON.parse(stdout) };
  }

  it('has nothing in the way while its workloads are plain', async () => {
    await Promise.all(
      [operator('v1.0.0'), rayCluster('plain', {}, here), rayService('plain', {}, here)].map((object) =>
        world.api.apply(object),
      ),
    );
    const report = upgrade('1.7');
    expect(report).toMatchObject({
      status: 0,
      concerns: [],
      crds: Array(3).fill({ release: '1.0' }),
      operators: [{ release: '1.0.0' }],
    });
    expect(report.steps.map((step) => step.split(' ').slice(0, 3).join(' '))).toEqual([
      'Sync the CRDs',
      'Sync the operator',
      'Verify that the',
      'Set kuberay.version to',
    ]);
    expect(summary(upgrade('1.1'))).toEqual(['restart-risk false RayService default/plain']);
  });

  it('is blocked by workloads that would lose a field or become invalid, and is not written to', async () => {
    const objects = [
      rayService('old', {}, here, { serveConfig: { importPath: 'a:b' } }),
      rayCluster('upside-down', { workerGroupSpecs: [group('g', { minReplicas: 2 })] }, here),
    ];
    await Promise.all(objects.map((object) => world.api.apply(object)));
    expect(summary(upgrade('1.7'))).toEqual([
      'becomes-invalid true RayCluster default/upside-down',
      'loses-field true RayService default/old',
    ]);
    const text = world.cli('upgrade', '--to=1.7');
    expect(text).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('BLOCKS   RayService default/old: KubeRay 1.7 would drop spec.serveConfig'),
    });
    await Promise.all(objects.map(world.api.remove));
  });

  it('has its skew reported by the command and by the controller, until the CRDs catch up', async () => {
    await world.api.apply(operator('v1.4.2'));
    expect(upgrade('1.7')).toMatchObject({ status: 1, concerns: [{ code: 'operator-ahead' }] });
    const controller = await world.start({ config: { kuberay: { version: '1.4' } }, flags: ['--revisit-interval=1s'] });
    const skew = () =>
      Promise.all(
        ['operator', 'config'].map((check) => controller.metric(`argocd_ray_kuberay_skew{check="${check}"}`)),
      );
    await eventually(async () => expect(await skew()).toEqual([1, 1]));
    await eventually(() =>
      expect(controller.logs().filter(({ check }) => check)).toMatchObject([
        { level: 'warn', msg: expect.stringContaining('v1.4.2') },
        { msg: expect.stringContaining('kuberay.version is 1.4') },
      ]),
    );

    await installCrds(world.api, rayCrds(4));
    await eventually(async () => expect(await skew()).toEqual([0, 0]));
    expect(summary(upgrade('1.2'))[0]).toBe('downgrade true');

    await world.api.remove(operator('v1.4.2'));
    await eventually(async () => expect(await skew()).toEqual([Number.NaN, 0]));
    await world.api.apply(operator('v1.4.2'));
  });

  it('needs only the right to read', async () => {
    const rbac = 'rbac.authorization.k8s.io';
    await world.api.apply({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { ...here, name: 'reader' } });
    await world.api.apply({
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRole',
      metadata: { name: 'reader' },
      rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list'] }],
    });
    await world.api.apply({
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRoleBinding',
      metadata: { name: 'reader' },
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: 'reader' },
      subjects: [{ kind: 'ServiceAccount', name: 'reader', ...here }],
    });
    const { status } = await world.api.call('POST', '/api/v1/namespaces/default/serviceaccounts/reader/token', {
      spec: {},
    });
    const env = { KUBECONFIG: writeKubeconfig(world.api.url, status.token) };
    await eventually(() => expect(cli(['upgrade', '--to=1.7'], { env })).toMatchObject({ status: 0, stderr: '' }));
  });
});

it.each([[['status']], [['upgrade', '--to=1.7']]])('%j names a kubeconfig that is missing', (args) => {
  expect(cli(args, { env: { KUBECONFIG: '/no/such/kubeconfig' } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^argocd-ray: the kubeconfig cannot be read: .*\/no\/such\/kubeconfig.*\n$/),
  });
});

describe('the preflight', () => {
  const crd = (minor, more) => ({
    kind: 'RayCluster',
    name: 'rayclusters.ray.io',
    release: { minor },
    storageVersion: 'v1',
    storedVersions: ['v1'],
    ...more,
  });
  const from = (minor, objects, more) =>
    preflight({ crds: [crd(minor, more)], operators: [{ title: 'a/b', release: { minor } }], objects }, { minor: 7 });
  const finished = (job) => ({ ...job, status: { jobDeploymentStatus: 'Complete' } });
  const deleting = rayJob('a', {}, here, { deletionPolicy: 'DeleteCluster' });

  it.each([
    [
      'a group without hosts',
      from(3, [rayCluster('a', { workerGroupSpecs: [group('g', { numOfHosts: 0 })] }, here)]),
      'deletes-workers true RayCluster default/a',
    ],
    ['a removed field', from(4, [deleting]), 'loses-field true RayJob default/a'],
    ['a removed field of a finished job', from(4, [finished(deleting)]), 'loses-field false RayJob default/a'],
    [
      'an autoscaled RayService',
      from(5, [rayService('a', { enableInTreeAutoscaling: true }, here)]),
      'restart-risk false RayService default/a',
    ],
    [
      'old stored versions',
      from(5, [], { storedVersions: ['v1alpha1', 'v1'] }),
      'stored-versions false rayclusters.ray.io',
    ],
  ])('reports %s', (_, report, expected) => {
    expect(summary(report)).toEqual([expected]);
  });

  it("warns that the 1.0 operator replaces a RayService's cluster when its head's replicas are dropped", () => {
    expect(summary(from(0, [rayService('a', { headGroupSpec: { replicas: 1 } }, here)]))).toContain(
      'restart-risk false RayService default/a',
    );
  });

  it('warns that leaving 0.6 is disruptive', () => {
    const crds = [crd(0, { release: undefined, storageVersion: 'v1alpha1', storedVersions: ['v1alpha1'] })];
    const { concerns } = preflight(
      { crds, operators: [{ title: 'a/b', image: 'kuberay/operator:v0.6.0' }], objects: [rayService('a', {}, here)] },
      { minor: 7 },
    );
    expect(concerns.find(({ code }) => code === 'restart-risk').message).toContain('0.6 to 1.0');
  });

  it('wants a release to move to', () => {
    expect(cli(['upgrade', '--to=latest'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--to must name'),
    });
  });
});
