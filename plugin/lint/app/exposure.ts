// Ways to a head that go round the proxy.
import { type KubeObject, listAt, type Path, textAt, valueAt } from '../../../workload/kube.ts';
import { generatedName, headServiceName } from '../../../workload/names.ts';
import {
  DEFAULT_PORT,
  dashboardPort,
  gcsPort,
  type HeadServicePort,
  headServicePorts,
} from '../../../workload/ports.ts';
import { rayTokenOf } from '../../../workload/ray-token.ts';
import { backendsOf } from '../../../workload/routes.ts';
import { releaseOf } from '../../../workload/settings.ts';
import { rayContainer } from '../../../workload/workload.ts';
import { type Finding, toFinding } from '../../findings.ts';
import { type Resource, titleOf } from '../../resource.ts';
import { indexSelectors } from './selector-index.ts';
import { podLabels, podSelectorOf, type Running } from './targets.ts';

/** A Service that selects a head. */
interface Door {
  readonly name: string | undefined;
  readonly ports: readonly HeadServicePort[];
  readonly type?: string;
  readonly handWritten?: Resource;
  /** Of the type: in the workload, or in the hand-written Service. */
  readonly path?: Path;
}

/** How ingress-nginx, Traefik and the ALB controller are told to authenticate callers. */
const AUTH_ANNOTATION = /\/(auth-(url|type|tls-secret)|router\.middlewares)$/;

/** Ray's own token guards every port, and the setting accepts the risk. */
const needsGuarding = ({ plan }: Running): boolean =>
  rayTokenOf(plan.workload) === 'off' && (plan.proxy || !plan.settings.ingress.allowUnauthenticated);

const consequence = ({ plan }: Running): string => (plan.proxy ? 'bypassing authentication' : 'without authentication');

function ownDoors({ plan: { workload, settings, dashboard }, cluster: { head } }: Running): Door[] {
  const custom = head.spec.headService?.spec?.type;
  const port = dashboardPort(head.spec);
  return [
    {
      name: headServiceName(workload, releaseOf(settings)),
      ports: headServicePorts(head.spec),
      type: custom || head.spec.serviceType,
      path: [...head.path, ...(custom ? ['headService', 'spec', 'type'] : ['serviceType'])],
    },
    ...(dashboard
      ? [{ name: generatedName(workload, 'dashboard'), ports: [{ name: 'dashboard', port, target: port }] }]
      : []),
  ];
}

function handWrittenDoor(handWritten: Resource, { cluster: { head } }: Running): Door {
  const { object } = handWritten;
  const ports = listAt(object, 'spec', 'ports').map((each) => {
    const [port, target] = [Number(valueAt(each, 'port')), valueAt(each, 'targetPort')];
    const named = rayContainer(head.spec)?.ports?.find(({ name }) => name === target)?.containerPort;
    return { name: textAt(each, 'name'), port, target: typeof target === 'string' ? named : Number(target ?? port) };
  });
  return {
    name: object.metadata.name,
    ports,
    type: textAt(object, 'spec', 'type'),
    handWritten,
    path: ['spec', 'type'],
  };
}

function* exposedHead(workload: Running, { type, ports, handWritten, path = [] }: Door): Generator<Finding> {
  if (type !== 'LoadBalancer' && type !== 'NodePort') return;
  const head = workload.cluster.head.spec;
  const codePorts = [dashboardPort(head), gcsPort(head), DEFAULT_PORT.client];
  if (!ports.some(({ target = 0 }) => codePorts.includes(target))) return;
  const message = `${handWritten ? `${titleOf(handWritten.object)}, a ${type},` : `a ${type}`} exposes the head, ${consequence(workload)}`;
  const place = handWritten ? { location: handWritten.locate(path) } : { path };
  yield toFinding({ rule: 'exposed-head', message, ...place }, workload.resource);
}

export const authenticates = ({ metadata }: KubeObject): boolean =>
  Object.keys(metadata.annotations ?? {}).some((key) => AUTH_ANNOTATION.test(key));

export function* exposure(
  workloads: readonly Running[],
  others: readonly Resource[],
  namespace: string | undefined,
): Generator<Finding> {
  const namespaceOf = ({ object }: Resource): string | undefined => object.metadata.namespace || namespace;
  const services = others
    .map((resource) => ({ resource, namespace: namespaceOf(resource), selector: podSelectorOf(resource.object) }))
    .filter(({ selector }) => selector);
  const selecting = services.length > 0 ? indexSelectors(services) : undefined;
  const doors = new Map<string, { workload: Running; door: Door }>();
  for (const workload of workloads.filter(needsGuarding)) {
    const { workload: own } = workload.plan;
    const handWritten = selecting?.(own.namespace, podLabels(own, workload.cluster.head.spec)) ?? [];
    for (const door of [
      ...ownDoors(workload),
      ...handWritten.map(({ resource }) => handWrittenDoor(resource, workload)),
    ]) {
      doors.set(`${own.namespace}/${door.name}`, { workload, door });
      yield* exposedHead(workload, door);
    }
  }
  for (const route of others) {
    for (const backend of backendsOf(route.object)) {
      const { workload, door } = doors.get(`${backend.namespace ?? namespaceOf(route)}/${backend.name}`) ?? {};
      if (!workload || (!workload.plan.proxy && authenticates(route.object))) continue;
      const port = door?.ports.find(
        ({ name, port }) => backend.port === (typeof backend.port === 'string' ? name : port),
      );
      if (port?.target !== dashboardPort(workload.cluster.head.spec)) continue;
      const message = `${titleOf(route.object)} leads to the dashboard, ${consequence(workload)}`;
      yield toFinding({ rule: 'dashboard-bypass', message, location: route.locate(backend.path) }, workload.resource);
    }
  }
}
