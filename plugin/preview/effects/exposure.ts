// The ways to a workload's dashboard that ask nobody to sign in. Unlike lint findings, no setting silences these.

import type { KubeObject } from '../../../workload/kube.ts';
import { generatedName, headServiceName } from '../../../workload/names.ts';
import type { Route } from '../../../workload/plan.ts';
import { dashboardPort } from '../../../workload/ports.ts';
import { rayTokenOf } from '../../../workload/ray-token.ts';
import type { Release } from '../../../workload/release.ts';
import { backendsOf } from '../../../workload/routes.ts';
import type { Workload } from '../../../workload/workload.ts';
import { authenticates } from '../../lint/app/exposure.ts';
import { titleOf } from '../../resource.ts';

/** By what opens each. `neighbours` are the routes that the user wrote for the workload's namespace. */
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
  if (type === 'LoadBalancer' || type === 'NodePort') found.set(type, `through a head Service of type ${type}`);

  const services = [headServiceName(workload, release), generatedName(workload, 'dashboard')];
  const ports: unknown[] = ['dashboard', dashboardPort(head)];
  for (const object of neighbours.filter((each) => !authenticates(each))) {
    if (backendsOf(object).some(({ name, port }) => services.includes(name) && ports.includes(port)))
      found.set(titleOf(object), `through ${titleOf(object)}`);
  }
  return found;
}
