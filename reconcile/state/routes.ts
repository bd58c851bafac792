// What the controller keeps of Ingresses, HTTPRoutes and OpenShift Routes.
import { type Fields, type KubeObject, listAt, textAt, valueAt } from '../../workload/kube.ts';
import { servedAddresses } from '../../workload/routes.ts';
import { KINDS } from '../runtime/kinds.ts';
import { type Made, trimMade } from './made.ts';

export interface RouteBackend {
  readonly namespace: string;
  readonly service: string;
  /** A number or a name; undefined for any port. */
  readonly port: unknown;
}

export interface Refusal {
  readonly reason: string;
  readonly message: string;
}

export interface RouteObject extends Made {
  /** Each `host/path`. */
  readonly addresses: readonly string[];
  readonly backends: readonly RouteBackend[];
  readonly state: 'ready' | 'waiting' | Refusal;
}

function backendsOf({ kind, spec, metadata: { namespace = '' } }: KubeObject): RouteBackend[] {
  const rules = listAt(spec, 'rules');
  const backend = (reference: unknown, port: unknown): RouteBackend[] => {
    const service = textAt(reference, 'name');
    if (!service || (textAt(reference, 'kind') ?? 'Service') !== 'Service') return [];
    return [{ namespace: textAt(reference, 'namespace') ?? namespace, service, port }];
  };
  if (kind === 'Route') {
    return [valueAt(spec, 'to'), ...listAt(spec, 'alternateBackends')].flatMap((to) =>
      backend(to, valueAt(spec, 'port', 'targetPort')),
    );
  }
  if (kind === 'HTTPRoute') {
    const mirrors = rules
      .flatMap((rule) => listAt(rule, 'filters'))
      .map((filter) => valueAt(filter, 'requestMirror', 'backendRef'));
    return [...rules.flatMap((rule) => listAt(rule, 'backendRefs')), ...mirrors].flatMap((reference) =>
      backend(reference, valueAt(reference, 'port')),
    );
  }
  const services = [
    valueAt(spec, 'defaultBackend'),
    ...rules.flatMap((rule) => listAt(rule, 'http', 'paths')).map((path) => valueAt(path, 'backend')),
  ];
  return services.flatMap((each) =>
    backend(
      valueAt(each, 'service'),
      valueAt(each, 'service', 'port', 'number') ?? valueAt(each, 'service', 'port', 'name'),
    ),
  );
}

/** What the Gateways have said of the route as it is now. */
function stateOfHttpRoute({ metadata, spec, status }: KubeObject): RouteObject['state'] {
  const gateways = listAt(spec, 'parentRefs').map((parent) => textAt(parent, 'name'));
  const conditions = listAt(status, 'parents')
    .filter((parent) => gateways.includes(textAt(parent, 'parentRef', 'name')))
    .flatMap((parent) => listAt(parent, 'conditions') as Fields[])
    .filter(
      ({ type, observedGeneration = metadata.generation }) =>
        ['Accepted', 'ResolvedRefs'].includes(`${type}`) && observedGeneration === metadata.generation,
    );
  const refusal = conditions.find((condition) => condition.status === 'False');
  if (refusal) return { reason: `${refusal.reason}`, message: `${refusal.message ?? ''}` };
  return new Set(conditions.filter((condition) => condition.status === 'True').map(({ type }) => type)).size === 2
    ? 'ready'
    : 'waiting';
}

export const trimRoute =
  (kind: 'Ingress' | 'HTTPRoute' | 'Route') =>
  (listed: KubeObject): RouteObject => {
    // The items of a built-in kind's list come without their kind.
    const route = { ...listed, kind, apiVersion: KINDS[kind].apiVersion };
    const hasAddress = listAt(route, 'status', 'loadBalancer', 'ingress').length > 0;
    return {
      ...trimMade(kind)(route),
      addresses: servedAddresses(route),
      backends: backendsOf(route),
      state: kind === 'HTTPRoute' ? stateOfHttpRoute(route) : hasAddress ? 'ready' : 'waiting',
    };
  };
