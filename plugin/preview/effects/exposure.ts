// The ways to a workload's dashboard that ask nobody to sign in. Unlike lint findings, no setting silences these.

import { type KubeObject, listAt, textAt, valueAt } from '../../../workload/kube.ts';
import { generatedName, headServiceName } from '../../../workload/names.ts';
import type { Route } from '../../../workload/plan.ts';
import { dashboardPort } from '../../../workload/ports.ts';
import { rayTokenOf } from '../../../workload/ray-token.ts';
import type { Release } from '../../../workload/release.ts';
import { backendsOf } from '../../../workload/routes.ts';
import { rayContainer, type Workload } from '../../../workload/workload.ts';
import { authenticates } from '../../lint/app/exposure.ts';
import { indexSelectors } from '../../lint/app/selector-index.ts';
import { podLabels, podSelectorOf } from '../../lint/app/targets.ts';
import { titleOf } from '../../resource.ts';

const isPublic = (type: string | undefined): type is string => type === 'LoadBalancer' || type === 'NodePort';

/** By what opens each. `neighbours` are the routes and Services that the user wrote for the workload's namespace. */
export function openings(
  workload: Workload,
  release: Release,
  route: Route | undefined,
  neighbours: readonly KubeObject[],
): Map<string, string> {
  const found = new Map<string, string>();
  const head = workload.cluster?.headGroupSpec;
  if (!head || rayTokenOf(workload) !== 'off') return found;
  if (route && !route.protected) found.set('route', `at ${route.url}`);
  if (head.enableIngress) found.set('enableIngress', "through KubeRay's own Ingress");
  const type = head.headService?.spec?.type || head.serviceType;
  if (isPublic(type)) found.set(type, `through a head Service of type ${type}`);

  const number = dashboardPort(head);
  const own = [headServiceName(workload, release), generatedName(workload, 'dashboard')];
  const doors = new Map<unknown, unknown[]>(own.map((name) => [name, ['dashboard', number]]));
  const targets: unknown[] = [
    number,
    rayContainer(head)?.ports?.find(({ containerPort }) => containerPort === number)?.name,
  ];
  const services = neighbours
    .map((object) => ({ object, namespace: workload.namespace, selector: podSelectorOf(object) }))
    .filter(({ selector }) => selector);
  for (const { object } of indexSelectors(services)(workload.namespace, podLabels(workload, head))) {
    const ports = listAt(object, 'spec', 'ports').filter((port) =>
      targets.includes(valueAt(port, 'targetPort') ?? valueAt(port, 'port')),
    );
    doors.set(
      object.metadata.name,
      ports.flatMap((port) => [valueAt(port, 'port'), valueAt(port, 'name')]),
    );
    if (ports.length > 0 && isPublic(textAt(object, 'spec', 'type')))
      found.set(titleOf(object), `through ${titleOf(object)}`);
  }
  for (const object of neighbours.filter((each) => !authenticates(each))) {
    if (backendsOf(object).some(({ name, port }) => doors.get(name)?.includes(port)))
      found.set(titleOf(object), `through ${titleOf(object)}`);
  }
  return found;
}
