import type { Settings } from '../../../workload/settings.ts';
import { type Cluster, type Problems, reporter, type Subject } from '../subject.ts';

export function* replicaAdvice(
  { spec: { enableInTreeAutoscaling }, workers }: Cluster,
  { kind }: Subject,
  { autoscaling }: Settings,
): Problems {
  // The autoscaler writes only to RayClusters, so a RayService's or RayJob's own replicas never drift.
  const drifts = enableInTreeAutoscaling && kind === 'RayCluster';
  for (const { spec, path } of workers) {
    const { minReplicas, maxReplicas, numOfHosts } = spec;
    const replicas = drifts && autoscaling.omitReplicas ? undefined : spec.replicas;
    const [min, max] = [minReplicas ?? 0, maxReplicas ?? Number.POSITIVE_INFINITY];
    if (numOfHosts === 0) yield reporter('zero-hosts', path)('numOfHosts', 'is 0, so the group has no pods');
    if (!enableInTreeAutoscaling && maxReplicas !== undefined && maxReplicas > (minReplicas ?? replicas ?? 0))
      yield reporter('range-without-autoscaler', path)(
        'maxReplicas',
        `the group may have ${min} to ${max} replicas, but autoscaling is off`,
      );
    if (replicas === undefined || min > max) continue;
    const kept = Math.min(Math.max(replicas, min), max);
    if (drifts && min < max)
      yield reporter('autoscaled-replicas', path)(
        'replicas',
        'is set in Git and by the autoscaler, so self-heal fights it',
      );
    else if (kept !== replicas)
      yield reporter('replicas-clamped', path)('replicas', `is ${replicas}, but the limits make it ${kept}`);
  }
}
