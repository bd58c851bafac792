// A RayService's or RayJob's clusters have random names, so Git cannot hold their Services and NetworkPolicy.
import type { KubeObject } from '../../workload/kube.ts';
import { clusterObjects } from '../../workload/objects/index.ts';
import { KINDS } from '../runtime/kinds.ts';
import { type Caches, clustersOf } from '../state/caches.ts';
import { MADE_BY_CONTROLLER } from '../state/keys.ts';
import { type Stamped, toWorkload } from '../state/ray-object.ts';

export function planClusterObjects(workload: Stamped, caches: Caches): KubeObject[] {
  if (workload.kind === 'RayCluster') return [];
  return clustersOf(workload, caches).flatMap(({ name, uid, cluster, isDeleting }) => {
    if (!cluster || isDeleting) return [];
    // Not a controller reference, and not blocking: the cluster's deletion takes these along and never waits for them.
    const ownerReferences = [{ apiVersion: KINDS.RayCluster.apiVersion, kind: 'RayCluster', name, uid }];
    return clusterObjects(toWorkload(workload), { name, spec: cluster }, workload.stamp).map((object) => ({
      ...object,
      metadata: { ...object.metadata, labels: { ...object.metadata.labels, ...MADE_BY_CONTROLLER }, ownerReferences },
    }));
  });
}
