// Which of the input's objects take part in the render.
import { textAt } from '../../workload/kube.ts';
import { LABEL, MANAGER } from '../../workload/labels.ts';
import { formatLocation } from '../../workload/location.ts';
import { fitLabel } from '../../workload/names.ts';
import { rayKindOf } from '../../workload/workload.ts';
import { type Finding, toFinding } from '../findings.ts';
import type { Manifests } from '../parse/manifests.ts';
import { identityOf, nameOfObject, type Resource } from '../resource.ts';

/** Drops what an earlier render generated for a workload that is here too, since it is generated again. */
export function withoutGenerated(resources: readonly Resource[], namespace: string | undefined): readonly Resource[] {
  const keyOf = ({ object }: Resource, kind: unknown, name: unknown): string =>
    `${object.metadata.namespace || namespace}/${kind}/${name}`;
  const workloads = new Set(
    resources
      .filter(({ object }) => rayKindOf(object))
      .map((each) => keyOf(each, each.object.kind, fitLabel(nameOfObject(each.object)))),
  );
  return resources.filter((resource) => {
    const label = (key: string): string | undefined => textAt(resource.object, 'metadata', 'labels', key);
    const isOurs = label(LABEL.managedBy) === MANAGER && !rayKindOf(resource.object);
    return !isOurs || !workloads.has(keyOf(resource, label(LABEL.workloadKind), label(LABEL.workload)));
  });
}

/** Of objects with one identity the last wins, as in Argo CD. */
export function withoutDuplicates(resources: readonly Resource[], namespace: string | undefined): Manifests {
  const winners = new Map(resources.map((resource) => [identityOf(resource.object, namespace), resource]));
  const findings: Finding[] = [];
  const kept = resources.filter((resource) => {
    const winner = winners.get(identityOf(resource.object, namespace));
    if (!winner || winner === resource || !resource.object.metadata.name) return true;
    const fix = `remove this one or the one at ${formatLocation(resource.locate([]))}`;
    findings.push(
      toFinding({ rule: 'duplicate-object', message: 'is defined more than once, and the last one wins', fix }, winner),
    );
    return false;
  });
  return { resources: kept, findings };
}
