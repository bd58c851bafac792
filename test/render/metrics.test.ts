import { describe, expect, it } from 'vitest';
import { group, rayCluster, rayService, template } from '../fixtures.ts';
import { render } from '../rig/cli.ts';

const selects = (selector, labels) => Object.entries(selector).every(([key, value]) => labels[key] === value);
const onPort = (port) => ({ rayStartParams: { 'metrics-export-port': `${port}` } });

/** The ports on which annotation-based discovery would scrape a pod with the labels that KubeRay guarantees. */
function scrapedPorts({ all }, cluster, groupName) {
  const labels = {
    'ray.io/cluster': cluster,
    'ray.io/node-type': groupName ? 'worker' : 'head',
    'ray.io/group': groupName ?? 'headgroup',
  };
  const services = all('Service').filter(({ spec }) => selects(spec.selector, labels));
  for (const { metadata, spec } of services) {
    expect(spec).toMatchObject({
      clusterIP: 'None',
      ipFamilyPolicy: 'SingleStack',
      ports: [{ targetPort: Number(metadata.annotations['prometheus.io/port']) }],
    });
    expect(metadata.labels['ray.io/cluster']).toBe(cluster);
  }
  return services.map(({ spec }) => spec.ports[0].targetPort);
}

describe('metrics', () => {
  it('scrapes every pod of every cluster once on each of its ports', () => {
    const result = render([rayCluster('a'), rayCluster('a-metrics')]);
    for (const cluster of ['a', 'a-metrics']) {
      expect(scrapedPorts(result, cluster)).toEqual([8080, 44217, 44227]);
      expect(scrapedPorts(result, cluster, 'cpu')).toEqual([8080]);
    }
  });

  it('follows groups with a port of their own, whatever they are called', () => {
    const workerGroupSpecs = [
      group('cpu'),
      group('GPU_1', onPort(9001)),
      group('gpu-1', onPort(9002)),
      group('headgroup', onPort(9003)),
    ];
    const result = render(rayCluster('a', { headGroupSpec: onPort(9000), workerGroupSpecs }));
    expect([undefined, 'cpu', 'GPU_1', 'gpu-1', 'headgroup'].map((name) => scrapedPorts(result, 'a', name))).toEqual([
      [9000, 44217, 44227],
      [8080],
      [9001],
      [9002],
      [9003],
    ]);
  });

  it("follows the variables that move the head's own ports", () => {
    const cluster = {
      enableInTreeAutoscaling: true,
      autoscalerOptions: { env: [{ name: 'AUTOSCALER_METRIC_PORT', value: '7001' }] },
      headGroupSpec: { template: template({ env: [{ name: 'DASHBOARD_METRIC_PORT', value: '7002' }] }) },
    };
    expect(scrapedPorts(render(rayCluster('a', cluster)), 'a')).toEqual([8080, 7001, 7002]);
  });

  it('leaves out the autoscaler port where nothing listens on it', () => {
    expect(
      scrapedPorts(render(rayCluster('a', { headGroupSpec: { rayStartParams: { 'no-monitor': 'true' } } })), 'a'),
    ).toEqual([8080, 44227]);
  });

  it("makes a ServiceMonitor in place of annotations, for that workload's Services alone", () => {
    const config = { metrics: { scrape: 'serviceMonitor', serviceMonitor: { labels: { release: 'prometheus' } } } };
    const result = render([rayCluster('a'), rayCluster('b'), rayService('a')], { config });
    const { metadata, spec } = result.get('ServiceMonitor', 'a-metrics');
    const selected = result
      .all('Service')
      .filter((service) => selects(spec.selector.matchLabels, service.metadata.labels));
    expect(selected.map((service) => service.spec.ports[0].name)).toEqual(spec.endpoints.map(({ port }) => port));
    expect([metadata.labels.release, spec.targetLabels]).toEqual(['prometheus', ['ray.io/cluster']]);
    expect(result.all('ServiceMonitor')).toHaveLength(3);
    expect(result.stdout).not.toContain('prometheus.io/');
  });
});
