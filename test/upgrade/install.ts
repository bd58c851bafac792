// The parts of a KubeRay install, as its chart names them.
import { merge } from '../fixtures.ts';

export const WAVE = 'argocd.argoproj.io/sync-wave';
export const OPTIONS = 'argocd.argoproj.io/sync-options';
const NAME = 'kuberay-operator';
const RBAC = 'rbac.authorization.k8s.io';

export const withAnnotations = (object, annotations) => merge(object, { metadata: { annotations } });

export const operator = (tag) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: NAME, namespace: 'ray-system' },
  spec: {
    selector: { matchLabels: { app: NAME } },
    template: {
      metadata: { labels: { app: NAME } },
      spec: { serviceAccountName: NAME, containers: [{ name: NAME, image: `kuberay/operator:${tag}` }] },
    },
  },
});

export const rule = (group, resource, verbs = ['get', 'list', 'watch']) => ({
  apiGroups: [group],
  resources: [resource],
  verbs,
});

export const role = (name, ...rules) => ({ apiVersion: `${RBAC}/v1`, kind: 'ClusterRole', metadata: { name }, rules });

export const binding = (name) => ({
  apiVersion: `${RBAC}/v1`,
  kind: 'ClusterRoleBinding',
  metadata: { name },
  subjects: [{ kind: 'ServiceAccount', name: NAME, namespace: 'ray-system' }],
  roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name },
});

export const toLines = (objects) => objects.map((object) => JSON.stringify(object)).join('\n');
export const waveOf = ({ metadata }) => Number(metadata.annotations?.[WAVE] ?? 0);
export const base64 = (text) => Buffer.from(text).toString('base64');
export const alpha = (object) => ({ ...object, apiVersion: 'ray.io/v1alpha1' });
