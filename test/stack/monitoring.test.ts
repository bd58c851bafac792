import { beforeAll, describe, expect, it } from 'vitest';
import { group, rayCluster, rayService } from '../fixtures.ts';
import { childCluster } from '../rig/kuberay.ts';
import { eventually } from '../rig/processes.ts';
import { CLUSTER_PROGRAMS, useCluster } from './rig/cluster.ts';
import { lacksStack } from './rig/namespace.ts';
import { startPrometheus } from './rig/prometheus.ts';
import { startRay } from './rig/ray.ts';

// The RayCluster's worker has a metrics port of its own, and the RayService's shares the head's.
const WORKER_PORTS = { train: 9090, 'serve-abcde': 8080 };
const WORKLOADS = [
  rayCluster('train', { workerGroupSpecs: [group('cpu', { rayStartParams: { 'metrics-export-port': '9090' } })] }),
  rayService('serve'),
];

describe.skipIf(lacksStack(...CLUSTER_PROGRAMS, 'prometheus'))('a RayCluster and a RayService, running', () => {
  const cluster = useCluster();
  const rays = {};
  let prometheus;
  let train;

  beforeAll(async () => {
    const live = await cluster.sync(WORKLOADS);
    train = live.find(({ kind }) => kind === 'RayCluster');
    const child = await cluster.api.apply(childCluster(live.find(({ kind }) => kind === 'RayService')));
    prometheus = await cluster.own(startPrometheus(cluster.api));
    await Promise.all(
      [train, child].map(async (each) => {
        rays[each.metadata.name] = await cluster.own(startRay(cluster.api, each));
      }),
    );
  });

  const expectSeries = (query, expected) =>
    eventually(async () => {
      const series = await prometheus.query(`count by (ray_io_cluster, instance) (last_over_time(${query}[5m]))`);
      const found = series.map(({ metric }) => `${metric.ray_io_cluster} ${metric.instance}`);
      expect(found.sort()).toEqual(expected.toSorted());
    });
  const headsOn = (port) => Object.entries(rays).map(([name, { head }]) => `${name} ${head.address}:${port}`);
  const workers = () =>
    Object.entries(rays).map(([name, { workers }]) => `${name} ${workers[0].address}:${WORKER_PORTS[name]}`);

  it('have each port of each pod scraped exactly once', () =>
    eventually(async () => {
      const targets = await prometheus.targets();
      const found = targets.map(({ labels, health }) => `${labels.ray_io_cluster} ${labels.instance} ${health}`);
      const expected = [...[8080, 44217, 44227].flatMap(headsOn), ...workers()];
      expect(found.sort()).toEqual(expected.map((target) => `${target} up`).sort());
    }));

  it("label the series of Ray's Grafana dashboards with ray_io_cluster", async () => {
    await expectSeries('ray_node_cpu_count', [...headsOn(8080), ...workers()]);
    await expectSeries('autoscaler_cluster_resources', headsOn(44217));
    await expectSeries('ray_dashboard_api_requests_count_requests_total', headsOn(44227));
  });

  it('turn the badge Degraded while GCS is frozen, and Healthy once it thaws', async () => {
    const expectBadge = (status, probe, message) =>
      eventually(async () => {
        expect((await cluster.conditions(train)).DashboardHealthy).toMatchObject({ status: probe });
        expect(await cluster.badge(train)).toMatchObject({ status, message: expect.stringContaining(message) });
      });
    await expectBadge('Healthy', 'True', '1/1 workers ready');
    rays.train.head.signal('gcs_server', 'SIGSTOP');
    await expectBadge('Degraded', 'False', 'GCS health probe');
    rays.train.head.signal('gcs_server', 'SIGCONT');
    await expectBadge('Healthy', 'True', '1/1 workers ready');
  });
});
