import { isKind, type KubeObject, listAt, textAt } from '../../workload/kube.ts';
import { GATEWAY_GROUP } from '../../workload/objects/http-route.ts';

const withoutSlash = (path = '/'): string => path.replace(/(?<=.)\/$/, '');

export const isIngress = (object: KubeObject): boolean => isKind(object, 'networking.k8s.io', 'Ingress');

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
  return listAt(object, 'spec', 'hostnames').flatMap((host) => paths.map((path) => `${host}${path}`));
}

/** The TLS Secrets of an Ingress, each with its hosts. */
export function certificatesOf(object: KubeObject): { secret: string; hosts: string }[] {
  if (!isIngress(object)) return [];
  return listAt(object, 'spec', 'tls').flatMap((entry) => {
    const secret = textAt(entry, 'secretName');
    return secret ? [{ secret, hosts: listAt(entry, 'hosts').toSorted().join(', ') }] : [];
  });
}
