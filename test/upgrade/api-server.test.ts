import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { group, rayCluster, rayJob, rayService } from '../fixtures.ts';
import { API_SERVER, pathOf, startApiServer } from '../rig/api-server.ts';
import { render } from '../rig/cli.ts';
import { rayCrds } from '../rig/crds.ts';
import { eventually } from '../rig/processes.ts';
import { lacks } from '../rig/programs.ts';
import { alpha, base64, operator, toLines, waveOf } from './install.ts';

const IN_ML = { namespace: 'ml' };
const WORKLOADS = [
  rayCluster('cluster', { workerGroupSpecs: [group('gpu', { replicas: 3, minReplicas: 3, maxReplicas: 3 })] }, IN_ML),
  alpha(rayService('service', {}, IN_ML)),
  // Stored as it is written, its environment would be pruned by the CRDs of 1.1.
  alpha(rayJob('job', {}, IN_ML, { runtimeEnv: base64('{"pip": ["torch"]}') })),
];
const MULTI_HOST = rayCluster('tpu', { workerGroupSpecs: [group('tpu', { numOfHosts: 4 })] }, IN_ML);

const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';
const isPostSync = ({ metadata }) => metadata.annotations?.['argocd.argoproj.io/hook'] === 'PostSync';

/** By phase and wave alone. Argo CD also sorts a wave by kind, but does not wait between its objects. */
const inSyncOrder = (objects) => objects.toSorted((a, b) => isPostSync(a) - isPostSync(b) || waveOf(a) - waveOf(b));

describe.skipIf(lacks(...API_SERVER))('upgrading on a real API server', () => {
  let api;
  let stored;

  /** The operator comes first in the input, so only the render can put the CRDs before it. */
  const renderInstall = (operatorMinor, crds) =>
    render(toLines([operator(`v1.${operatorMinor}.0`), ...crds]), { set: { 'upgradeCheck.enabled': true } });

  async function sync(minor) {
    const crds = rayCrds(minor);
    const { status, stderr, objects } = renderInstall(minor, crds);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const ordered = inSyncOrder(objects);
    expect(ordered.map(({ kind }) => kind)).toEqual([...crds.map(({ kind }) => kind), 'Deployment', 'RayJob']);
    for (const object of ordered) {
      // The API server takes a moment to serve a new schema.
      await (isCrd(object) ? api.apply(object) : eventually(() => api.apply(object)));
    }
    await api.remove(ordered.at(-1));
  }

  /** How many hosts the API server would keep for a multi-host group. */
  async function keptHosts() {
    const collection = pathOf({ ...MULTI_HOST, metadata: IN_ML });
    return (await api.call('POST', `${collection}?dryRun=All`, MULTI_HOST)).spec.workerGroupSpecs[0].numOfHosts;
  }

  beforeAll(async () => {
    api = await startApiServer();
    await api.createNamespace('ml');
    await api.createNamespace('ray-system');
    await sync(0);
    const { objects } = render(WORKLOADS, { set: { 'kuberay.version': '1.0' } });
    const workloads = objects.filter(({ apiVersion }) => apiVersion.startsWith('ray.io/'));
    stored = await Promise.all(workloads.map((object) => eventually(() => api.apply(object))));
  });
  afterAll(() => api?.stop());

  it('catches the numOfHosts hazard from both sides', async () => {
    expect(await keptHosts()).toBeUndefined();
    expect(renderInstall(1, rayCrds(0))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('the operator is 1.1.0, but rayclusters.ray.io is from 1.0'),
    });
    expect(render(MULTI_HOST, { set: { 'kuberay.version': '1.0' } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('numOfHosts: was added in KubeRay 1.1'),
    });
  });

  it.each([1, 2, 3, 4, 5, 6, 7])('loses nothing on the way to 1.%i', async (minor) => {
    await sync(minor);
    await eventually(async () => expect(await keptHosts()).toBe(4));
    expect(stored.map(({ spec }) => spec.runtimeEnvYAML)).toContainEqual(expect.stringContaining('torch'));
    for (const object of stored) {
      // A write stores what the new schema has kept, as the operator's first would.
      const live = await api.patch(object, { metadata: { labels: { release: `${minor}` } } });
      expect(live).toMatchObject({ metadata: { uid: object.metadata.uid }, spec: object.spec });
    }
    const { status, objects } = render(WORKLOADS, { set: { 'kuberay.version': `1.${minor}` } });
    expect(status).toBe(0);
    for (const object of objects) await api.apply(object, '&dryRun=All');
  });

  it("admits the check's pods under the restricted Pod Security Standard", async () => {
    await api.createNamespace('strict', { 'pod-security.kubernetes.io/enforce': 'restricted' });
    const { headGroupSpec, workerGroupSpecs } = renderInstall(7, []).get('RayJob').spec.rayClusterSpec;
    for (const { template } of [headGroupSpec, ...workerGroupSpecs]) {
      const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a', namespace: 'strict' }, ...template };
      expect(await api.apply(pod, '&dryRun=All')).toMatchObject({ kind: 'Pod' });
    }
  });
});
