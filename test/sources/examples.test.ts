import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { rayCluster } from '../fixtures.ts';
import { folder } from '../rig/files.ts';
import { lacks, ROOT } from '../rig/programs.ts';
import { generate, HELMS } from './apps.ts';

/** Renders an example as its Application says, and returns its RayCluster. */
function clusterOf(example, { root = ROOT, helm } = {}) {
  const { metadata, spec } = parse(readFileSync(join(ROOT, 'examples', example, 'application.yaml'), 'utf8'));
  const env = {
    ARGOCD_RAY_CONFIG: join(ROOT, 'examples/platform.yaml'),
    ARGOCD_APP_NAME: metadata.name,
    ARGOCD_APP_NAMESPACE: spec.destination.namespace,
    ARGOCD_APP_PARAMETERS: JSON.stringify(spec.source.plugin.parameters),
  };
  const result = generate(root, {}, { path: spec.source.path ?? '.', helm, env });
  expect(result.stderr).toBe('');
  const cluster = result.get('RayCluster');
  expect(result.get('Ingress').spec.rules[0].host).toBe(`${cluster.metadata.name}-ml.ray.example.com`);
  return cluster;
}

describe.skipIf(lacks(...HELMS, 'kustomize'))('the examples render without warnings', () => {
  it.each(HELMS)('helm, with %s', (helm) => {
    expect(clusterOf('helm', { helm })).toMatchObject({
      metadata: { name: 'training' },
      spec: {
        workerGroupSpecs: [
          { replicas: 4, template: { spec: { containers: [{ resources: { limits: { cpu: 16 } } }] } } },
        ],
      },
    });
  });

  it('kustomize', () => {
    const container = { image: 'rayproject/ray:2.54.0', resources: { limits: { 'nvidia.com/gpu': 1 } } };
    expect(clusterOf('kustomize')).toMatchObject({
      metadata: { name: 'batch-production', annotations: { 'example.com/owner': 'ml-team' } },
      spec: { workerGroupSpecs: [{ template: { spec: { containers: [container] } } }] },
    });
  });

  // KubeRay's chart is not ours to commit, so a small one with the same values stands in for it.
  it('helm-repository', () => {
    const { spec, ...rest } = rayCluster('{{ .Release.Name }}-kuberay');
    const workers = {
      ...spec.workerGroupSpecs[0],
      replicas: '<replicas>',
      minReplicas: '<minReplicas>',
      maxReplicas: '<maxReplicas>',
    };
    const template = JSON.stringify({ ...rest, spec: { ...spec, workerGroupSpecs: [workers] } }, null, 1);
    const root = folder({
      'Chart.yaml': { apiVersion: 'v2', name: 'ray-cluster', version: '1.7.0' },
      'templates/cluster.yaml': template.replace(/"<(\w+)>"/g, '{{ .Values.worker.$1 }}'),
    });
    expect(clusterOf('helm-repository', { root })).toMatchObject({
      metadata: { name: 'notebooks-kuberay' },
      spec: { workerGroupSpecs: [{ replicas: 2, minReplicas: 2, maxReplicas: 2 }] },
    });
  });
});
