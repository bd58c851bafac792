// The ways to a workload's dashboard that ask nobody to sign in.
import { isKind, type KubeObject, listAt, textAt, valueAt } from '../../../workload/kube.ts';
import type { Route } from '../../../workload/plan.ts';
import type { Workload } from '../../../workload/workload.ts';
import { titleOf } from '../../resource.ts';

/** Each as `{name, port}`. */
function backendsOf(route: KubeObject): readonly unknown[] {
  const rules = listAt(route, 'spec', 'rules');
  if (isKind(route, 'gateway.networking.k8s.io', 'HTTPRoute'))
    return rules.flatMap((rule) => listAt(rule, 'backendRefs'));
  if (!isKind(route, 'networking.k8s.io', 'Ingress')) return [];
  const backends = rules.flatMap((rule) => listAt(rule, 'http', 'paths').map((path) => valueAt(path, 'backend')));
  return [valueAt(route, 'spec', 'defaultBackend'), ...backends].map((backend) => ({
    name: valueAt(backend, 'service', 'name'),
    port: valueAt(backend, 'service', 'port', 'number') ?? valueAt(backend, 'service', 'port', 'name'),
  }));
}

/** Ingress controllers take their own authentication from annotations. */
const mayAuthenticate = ({ metadata }: KubeObject): boolean =>
  Object.keys(metadata.annotations ?? {}).some((key) => /\/auth-(url|type)$/.test(key));

/** By what opens each. `neighbours` are the objects that the user wrote for the workload's namespace. */
export function openings(
  { name, cluster }: Workload,
  route: Route | undefined,
  neighbours: readonly KubeObject[],
): Map<string, string> {
  const found = new Map<string, string>();
  const head = cluster?.headGroupSpec;
  if (route && !route.protected) found.set('route', `at ${route.url}`);
  if (head?.enableIngress) found.set('enableIngress', "through KubeRay's own Ingress");
  const type = head?.serviceType ?? textAt(head, 'headService', 'spec', 'type');
  if (type === 'LoadBalancer' || type === 'NodePort') found.set(type, `through a head Service of type ${type}`);

  const service = textAt(head, 'headService', 'metadata', 'name') ?? `${name}-head-svc`;
  const ports = ['dashboard', head?.rayStartParams?.['dashboard-port'] ?? '8265'];
  const isDashboard = (backend: unknown): boolean =>
    valueAt(backend, 'name') === service && ports.includes(`${valueAt(backend, 'port')}`);
  for (const object of neighbours) {
    if (backendsOf(object).some(isDashboard) && !mayAuthenticate(object))
      found.set(titleOf(object), `through ${titleOf(object)}`);
  }
  return found;
}
