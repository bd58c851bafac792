import { isKind, type KubeObject, listAt, type Path, textAt, textsAt, valueAt } from './kube.ts';
import { GATEWAY_GROUP } from './objects/http-route.ts';

const withoutSlash = (path = '/'): string => path.replace(/(?<=.)\/$/, '');

const isIngress = (object: KubeObject): boolean => isKind(object, 'networking.k8s.io', 'Ingress');

/** Each `host/path` that a hand-written Ingress or HTTPRoute serves. */
export function servedAddresses(object: KubeObject): string[] {
  const rules = listAt(object, 'spec', 'rules');
  if (isIngress(object)) {
    return rules.flatMap((rule) =>
      listAt(rule, 'http', 'paths').map((each) => `${textAt(rule, 'host') ?? ''}${withoutSlash(textAt(each, 'path'))}`),
    );
  }
  if (!isKind(object, GATEWAY_GROUP, 'HTTPRoute')) return [];
  const paths = rules.flatMap((rule) => {
    const matches = listAt(rule, 'matches');
    return matches.length > 0 ? matches.map((match) => withoutSlash(textAt(match, 'path', 'value'))) : ['/'];
  });
  return textsAt(object, 'spec', 'hostnames').flatMap((host) => paths.map((path) => `${host}${path}`));
}

export interface RouteBackend {
  readonly name: string | undefined;
  readonly namespace?: string;
  /** A number, or for an Ingress a name. */
  readonly port: unknown;
  readonly path: Path;
}

const itemPaths = (object: KubeObject, path: Path): Path[] =>
  listAt(object, ...path).map((_, index) => [...path, index]);

/** The Services to which a hand-written Ingress or HTTPRoute leads. */
export function backendsOf(object: KubeObject): RouteBackend[] {
  const inRules = (...field: Path): Path[] =>
    itemPaths(object, ['spec', 'rules']).flatMap((rule) => itemPaths(object, [...rule, ...field]));
  if (isIngress(object)) {
    return [['spec', 'defaultBackend'], ...inRules('http', 'paths').map((each) => [...each, 'backend'])]
      .map((backend) => {
        const service = valueAt(object, ...backend, 'service');
        const port = valueAt(service, 'port', 'number') ?? textAt(service, 'port', 'name');
        return { name: textAt(service, 'name'), port, path: [...backend, 'service', 'name'] };
      })
      .filter(({ name }) => name);
  }
  return (isKind(object, GATEWAY_GROUP, 'HTTPRoute') ? inRules('backendRefs') : []).map((path) => {
    const backend = valueAt(object, ...path);
    return {
      name: textAt(backend, 'name'),
      namespace: textAt(backend, 'namespace'),
      port: valueAt(backend, 'port'),
      path,
    };
  });
}

/** The TLS Secrets of an Ingress, each with its hosts. */
export function certificatesOf(object: KubeObject): { secret: string; hosts: string }[] {
  if (!isIngress(object)) return [];
  return listAt(object, 'spec', 'tls').flatMap((entry) => {
    const secret = textAt(entry, 'secretName');
    return secret ? [{ secret, hosts: textsAt(entry, 'hosts').toSorted().join(', ') }] : [];
  });
}
