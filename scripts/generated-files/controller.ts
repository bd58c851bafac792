// The controller's manifests. A list is a file of several documents.
import { RULES } from '../../reconcile/rbac.ts';
import { MANAGER } from '../../workload/labels.ts';
import { CONTROLLER_POD_LABELS } from '../../workload/objects/network-policy.ts';
import { NO_CONFIG, resolveSettings } from '../../workload/settings.ts';
import { CONFIG_MOUNT, CONFIG_VARIABLE, CONFIG_VOLUME, IMAGE, RESTRICTED } from './image.ts';

/** Where rendered NetworkPolicies expect the controller. */
const NAMESPACE = resolveSettings(NO_CONFIG, {}).settings.networkPolicy.controllerNamespace;
const RBAC_GROUP = 'rbac.authorization.k8s.io';
const PORT = 8080;

const labels = CONTROLLER_POD_LABELS;
const metadata = { name: MANAGER, namespace: NAMESPACE, labels };
const selector = { matchLabels: labels };

function grant(kind: 'Role' | 'ClusterRole', name: string, rules: readonly unknown[], namespace?: string): unknown[] {
  const shared = (objectKind: string) => ({
    apiVersion: `${RBAC_GROUP}/v1`,
    kind: objectKind,
    metadata: { name, namespace, labels },
  });
  return [
    { ...shared(kind), rules },
    {
      ...shared(`${kind}Binding`),
      roleRef: { apiGroup: RBAC_GROUP, kind, name },
      subjects: [{ kind: 'ServiceAccount', name: MANAGER, namespace: NAMESPACE }],
    },
  ];
}

/** The image names its user, which leaves OpenShift free to pick another. */
const CONTAINER = {
  name: 'controller',
  image: IMAGE,
  command: ['argocd-ray'],
  args: ['controller', `--listen=:${PORT}`],
  env: [CONFIG_VARIABLE],
  ports: [{ name: 'http', containerPort: PORT }],
  readinessProbe: { httpGet: { path: '/readyz', port: 'http' }, periodSeconds: 5, timeoutSeconds: 5 },
  livenessProbe: { httpGet: { path: '/healthz', port: 'http' }, periodSeconds: 20, timeoutSeconds: 10 },
  resources: { requests: { cpu: '50m', memory: '192Mi' }, limits: { memory: '1Gi' } },
  securityContext: RESTRICTED,
  volumeMounts: [CONFIG_MOUNT],
};

const POD = {
  serviceAccountName: MANAGER,
  nodeSelector: { 'kubernetes.io/os': 'linux' },
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: 'kubernetes.io/hostname', whenUnsatisfiable: 'ScheduleAnyway', labelSelector: selector },
  ],
  containers: [CONTAINER],
  volumes: [CONFIG_VOLUME],
};

const BASE = [
  {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: NAMESPACE, labels: { 'pod-security.kubernetes.io/enforce': 'restricted' } },
  },
  { apiVersion: 'v1', kind: 'ServiceAccount', metadata },
  ...grant('Role', `${MANAGER}-lease`, RULES.lease, NAMESPACE),
  {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    spec: { replicas: 2, selector, template: { metadata: { labels }, spec: POD } },
  },
  {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata,
    spec: { maxUnavailable: 1, unhealthyPodEvictionPolicy: 'AlwaysAllow', selector },
  },
  {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { ...metadata, annotations: { 'prometheus.io/scrape': 'true', 'prometheus.io/port': `${PORT}` } },
    spec: { clusterIP: 'None', selector: labels, ports: [{ name: 'metrics', port: PORT, targetPort: 'http' }] },
  },
];

const KUSTOMIZATION = { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' };

export const CONTROLLER_FILES: Readonly<Record<string, readonly unknown[]>> = {
  'base/kustomization.yaml': [{ ...KUSTOMIZATION, resources: ['controller.yaml'] }],
  'base/controller.yaml': BASE,
  'cluster-wide/kustomization.yaml': [
    { ...KUSTOMIZATION, namespace: NAMESPACE, resources: ['../base', 'rbac.yaml'], components: ['../../site'] },
  ],
  'cluster-wide/rbac.yaml': grant('ClusterRole', MANAGER, [...RULES.workloads, ...RULES.routes, ...RULES.cluster]),
  'roles/workloads.yaml': grant('Role', `${MANAGER}-workloads`, RULES.workloads),
  'roles/routes.yaml': grant('Role', `${MANAGER}-routes`, RULES.routes),
  'roles/crds.yaml': grant('ClusterRole', `${MANAGER}-crds`, RULES.cluster),
};
