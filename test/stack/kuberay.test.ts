import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { group, merge, openPlatform, platform, rayCluster, template } from '../fixtures.ts';
import { diffOf } from '../preview/helpers.ts';
import { UPSTREAM_DATA } from '../rig/files.ts';
import { eventually } from '../rig/processes.ts';
import { cluster, EDITS, job, NOTHING, service } from './kuberay-edits.ts';
import { conditionIn, labelOf, lacksUpstream, namesOf, uids, useKubeRay } from './kuberay-operator.ts';

const SAMPLES = [
  'ray-cluster.auth',
  'ray-cluster.complete',
  'ray-cluster.embed-grafana',
  'ray-cluster.fluentbit',
  'ray-cluster.overwrite-command',
  'ray-cluster.tpu-v4-multihost',
  'ray-service.sample',
];

const sample = (name) =>
  parseAllDocuments(readFileSync(join(UPSTREAM_DATA, 'samples/kuberay-v1.6.2', `${name}.yaml`), 'utf8'))
    .map((document) => document.toJS())
    .find((object) => object?.apiVersion === 'ray.io/v1');

const named = (workload, name) => merge(workload, { metadata: { name } });

describe.skipIf(lacksUpstream(['kuberay-operator']))("KubeRay's operator", { concurrent: true }, () => {
  const world = useKubeRay();

  async function running(workload, config) {
    const namespace = await world.namespace();
    const live = await world.sync(namespace, workload, config);
    await world.started(live);
    return { namespace, live };
  }

  /** Expects the ready pods behind a Service, as Kubernetes' own EndpointSlice controller lists them. */
  const expectBehind = (namespace, name, pods) =>
    eventually(async () => {
      const slices = await world.api.list('discovery.k8s.io/v1', 'EndpointSlice', namespace);
      const endpoints = slices
        .filter(({ metadata }) => metadata.labels['kubernetes.io/service-name'] === name)
        .flatMap((slice) => slice.endpoints ?? []);
      expect(endpoints.map(({ targetRef }) => targetRef.name).sort(), name).toEqual(namesOf(pods));
    });

  const ourServices = async (namespace) =>
    (await world.api.list('v1', 'Service', namespace)).filter(
      ({ metadata }) => metadata.labels?.['app.kubernetes.io/managed-by'] === 'argocd-ray',
    );

  /** Starts to count what the operator does in a namespace. */
  async function observe(namespace) {
    const look = async () => ({
      pods: uids(await world.pods(namespace)),
      clusters: uids(await world.clusters(namespace)),
      submissions: world.dashboards.submissions(namespace).length,
    });
    const missing = (some, others) => some.filter((uid) => !others.includes(uid)).length;
    const before = await look();
    return async () => {
      const now = await look();
      return {
        deleted: missing(before.pods, now.pods),
        created: missing(now.pods, before.pods),
        clusters: missing(now.clusters, before.clusters),
        submissions: now.submissions - before.submissions,
      };
    };
  }

  /** Runs the plain manifest first, so that our controller's first verdict is on pods that exist. */
  async function adopted(workload, config) {
    const namespace = await world.namespace();
    await world.started(await world.apply(namespace, workload));
    const changes = await observe(namespace);
    const live = await world.sync(namespace, workload, config);
    await world.reconciled(live);
    expect(await changes()).toEqual(NOTHING);
    return { namespace, live };
  }

  describe('and our Services', () => {
    it.each([
      ['a RayCluster', cluster()],
      ['a RayCluster with the longest name', named(cluster(), 'c'.repeat(53))],
      [
        'a RayCluster with a named head Service',
        cluster({ headGroupSpec: { headService: { metadata: { name: 'own' } } } }),
      ],
      ['a RayService', service()],
      ['a RayService with the longest name', named(service(), 's'.repeat(47))],
      ['a RayJob', job()],
      ['a RayJob with the longest name', named(job(), 'j'.repeat(47))],
    ])('lead to the pods of %s', async (_, workload) => {
      const routed = merge(workload, { metadata: { annotations: { 'argocd-ray.io/ingress.enabled': 'true' } } });
      const { namespace, live } = await running(routed, openPlatform());
      const pods = await world.pods(namespace);
      const heads = pods.filter((pod) => labelOf(pod, 'node-type') === 'head');
      expect([pods.length, heads.length]).toEqual([2, 1]);

      const backend = live.rendered.get('Ingress').spec.rules[0].http.paths[0].backend.service;
      await expectBehind(namespace, backend.name, heads);
      const { spec } = await world.api.get({
        apiVersion: 'v1',
        kind: 'Service',
        metadata: { namespace, name: backend.name },
      });
      expect(spec.ports.map(({ port }) => port)).toContain(backend.port.number);

      const ours = await eventually(async () => {
        const services = await ourServices(namespace);
        expect(services.map((each) => each.spec.ports[0].name)).toEqual(
          expect.arrayContaining(['metrics', 'dash-metrics']),
        );
        return services;
      });
      for (const { metadata, spec } of ours)
        await expectBehind(namespace, metadata.name, spec.ports[0].name === 'metrics' ? pods : heads);

      // The operator takes a Service that it finds by label for its head Service, and stops at two.
      const [child] = await world.clusters(namespace);
      await world.reconciled({ apiVersion: 'ray.io/v1', kind: 'RayCluster', ...child });
      expect(namesOf(ours)).not.toContain(child.status.head.serviceName);
      await expectBehind(namespace, child.status.head.serviceName, heads);
      expect(uids(await ourServices(namespace))).toEqual(uids(ours));
    });

    it.each([
      ['its own name', service()],
      ['a name from the spec', service({}, { serveService: { metadata: { name: 'own' } } })],
    ])('count the pods of a serve Service with %s', async (_, workload) => {
      const { live } = await running(workload);
      await world.expectCondition(live, 'ServeEndpointsReady', 'True', '2 pods ready');
      await eventually(async () => expect((await world.api.get(live)).status.numServeEndpoints).toBe(2));
    });

    it('follow a RayService to its next cluster', async () => {
      const { namespace } = await running(service());
      const [old] = namesOf(await world.clusters(namespace));
      const live = await world.sync(namespace, service({ rayVersion: '2.54.1' }));
      await eventually(async () => {
        const clusters = namesOf(await world.clusters(namespace));
        expect(clusters).not.toContain(old);
        expect([...new Set((await ourServices(namespace)).map((each) => labelOf(each, 'cluster')))]).toEqual(clusters);
      });
      await world.expectCondition(live, 'PodsCurrent', 'True');
    });
  });

  it.each([
    ['RayCluster', cluster()],
    ['RayService', service()],
  ])('keeps our conditions on a %s, and we keep its own', async (kind, workload) => {
    const { namespace, live } = await running(workload, platform());
    const ours = ['AuthenticationReady', 'RouteReady', 'PodsCurrent'];
    for (const type of ours) await world.expectCondition(live, type, 'True');
    const before = await world.api.get(live);

    // A worker that stops being ready makes the operator write the whole status.
    const [worker] = (await world.pods(namespace)).filter((pod) => labelOf(pod, 'node-type') === 'worker');
    const count = kind === 'RayCluster' ? 'readyWorkerReplicas' : 'numServeEndpoints';
    const report = (status) =>
      world.api.setStatus({ apiVersion: 'v1', kind: 'Pod', ...worker }, { conditions: [{ type: 'Ready', status }] });
    const counted = async () => (await world.api.get(live)).status[count] ?? 0;
    const all = kind === 'RayCluster' ? 1 : 2;
    await eventually(async () => expect(await counted()).toBe(all));
    await report('False');
    await eventually(async () => expect(await counted()).toBe(all - 1));
    await report('True');
    const after = await world.started(live);
    for (const type of ours) expect(conditionIn(after, type)).toEqual(conditionIn(before, type));
    expect(conditionIn(after, kind === 'RayCluster' ? 'HeadPodReady' : 'Ready').status).toBe('True');
  });

  describe('restarts nothing when we adopt', () => {
    it.each([
      ['a RayCluster with Recreate', cluster({ upgradeStrategy: { type: 'Recreate' } })],
      ["a RayCluster with KubeRay's Ingress", cluster({ headGroupSpec: { enableIngress: true } })],
      ['a RayService', service()],
      ['a RayJob', job()],
      [
        'an autoscaled RayCluster, and omit its replicas',
        cluster({
          enableInTreeAutoscaling: true,
          upgradeStrategy: { type: 'Recreate' },
          workerGroupSpecs: [group('cpu', { replicas: 2, minReplicas: 0, maxReplicas: 5 })],
        }),
      ],
    ])('%s', async (_, workload) => {
      const config = platform({ autoscaling: { omitReplicas: true }, networkPolicy: { enabled: true } });
      const { live } = await adopted(workload, config);
      expect(live.metadata.annotations).toHaveProperty(['argocd-ray.io/rendered']);
    });
  });

  describe('makes pods that PodsCurrent', () => {
    const container = {
      command: ['echo', 'one'],
      args: ['&& pip install "torch>=2"'],
      env: [
        { name: 'RAY_ADDRESS', value: 'auto' },
        { name: 'POD', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
      ],
      resources: { limits: { cpu: '1.5', memory: '1024Mi', 'nvidia.com/gpu': 1 } },
    };
    const parameters = {
      'num-cpus': '0',
      resources: '"{\\"big\\": 1}"',
      'log-color': 'true',
      'disable-usage-stats': 'true',
    };
    const elaborate = (change = {}, rayStartParams = parameters) => {
      const own = { rayStartParams, template: template(merge(container, change)) };
      return rayCluster('demo', {
        enableInTreeAutoscaling: true,
        autoscalerOptions: { version: 'v2' },
        gcsFaultToleranceOptions: { redisAddress: 'redis:6379' },
        headGroupSpec: own,
        workerGroupSpecs: [group('cpu', own)],
      });
    };

    it.each(SAMPLES)('accepts, for the sample %s', async (name) => {
      const { live } = await adopted(sample(name));
      await world.expectCondition(live, 'PodsCurrent', 'True');
    });

    it.each([
      ['old image', elaborate({ image: 'rayproject/ray:2.54.0-gpu' })],
      ['old command', elaborate({ command: ['echo', 'two'] })],
      ['old command', elaborate({}, { ...parameters, 'num-cpus': '2' })],
      ['old command', elaborate({}, { ...parameters, resources: '"{\\"big\\": 2}"' })],
      ['old command', elaborate({}, { ...parameters, 'disable-usage-stats': 'false' })],
      ['old environment', elaborate({ env: [{ name: 'RAY_ADDRESS', value: 'local' }] })],
      ['old resources', elaborate({ resources: { limits: { memory: '2Gi' } } })],
    ])('accepts, until an edit leaves them with an %s (%#)', async (cause, edited) => {
      const { namespace, live } = await adopted(elaborate());
      await world.expectCondition(live, 'PodsCurrent', 'True');

      await world.sync(namespace, edited);
      const pods = await world.pods(namespace);
      const list = namesOf(pods).map((name) => `${name} (${cause})`);
      await world.expectCondition(live, 'PodsCurrent', 'False', `2 stale pods: ${list.join(', ')}`);

      await Promise.all(pods.map((pod) => world.api.remove({ apiVersion: 'v1', kind: 'Pod', ...pod })));
      await eventually(async () => expect(await world.pods(namespace)).toHaveLength(2));
      await world.reconciled(live);
      await world.expectCondition(live, 'PodsCurrent', 'True');
    });
  });

  describe('does what the preview says', () => {
    it.each(EDITS)('%s', async (_, before, after, codes, counts) => {
      const seen = { ...NOTHING, ...counts };
      const { changes } = diffOf(before, after);
      const { effects } = changes.find(({ kind }) => kind === before.kind);
      expect(effects.map(({ code }) => code).sort()).toEqual(codes);

      const { namespace } = await running(before);
      const observed = await observe(namespace);
      const live = await world.sync(namespace, after);
      await eventually(async () => expect(await observed()).toEqual(seen));
      // It does no more than that. A suspended RayService or RayJob gets no further pass.
      if (!after.spec.suspend) await world.reconciled(live);
      expect(await observed()).toEqual(seen);
      if (effects.some(({ rule }) => rule === 'cluster-group-removed'))
        await world.expectCondition(live, 'PodsCurrent', 'False', 'removed group gpu');
    });
  });
});
