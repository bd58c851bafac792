// What Argo CD needs, spelt for each way of installing it.
import { CONFIG, CONFIG_MOUNT, CONFIG_VARIABLE, CONFIG_VOLUME, IMAGE, RESTRICTED } from './image.ts';
import { knownTypeFields } from './known-types.ts';
import { resourceCustomizations } from './lua.ts';

/** Argo CD caches a render for a day, and the platform config is not part of the cache's key. */
const HARD_REFRESH_INTERVAL = '1h';
const CUSTOMIZATIONS = { ...resourceCustomizations, ...knownTypeFields };
const ARGOCD_CM = { 'timeout.hard.reconciliation': HARD_REFRESH_INTERVAL, ...CUSTOMIZATIONS };

/** Sharing the repo-server's /tmp would open every repository to every render. */
const TMP_VOLUME = { name: 'argocd-ray-tmp', emptyDir: {} };
const VOLUMES = [CONFIG_VOLUME, TMP_VOLUME];

/** plugin.yaml is in the image, so that it always matches the program. */
const SIDECAR = {
  name: 'argocd-ray',
  image: IMAGE,
  command: ['/var/run/argocd/argocd-cmp-server'],
  env: [CONFIG_VARIABLE],
  // No limit: Argo CD starts any number of renders at once.
  resources: { requests: { cpu: '50m', memory: '128Mi' } },
  securityContext: { ...RESTRICTED, runAsUser: 999 },
  volumeMounts: [
    { name: 'var-files', mountPath: '/var/run/argocd' },
    { name: 'plugins', mountPath: '/home/argocd/cmp-server/plugins' },
    { name: TMP_VOLUME.name, mountPath: '/tmp' },
    CONFIG_MOUNT,
  ],
};

/** A strategic merge would put the sidecar first, and make it the container that kubectl picks. */
const append = (list: string, value: unknown) => ({ op: 'add', path: `/spec/template/spec/${list}/-`, value });

const HELM_CONFIG_MAP = `apiVersion: v1
kind: ConfigMap
metadata:
  name: ${CONFIG.name}
  namespace: {{ include "argo-cd.namespace" . }}
data:
  ${CONFIG.key}: {{ required "pass the platform config with --set-file argocdRay.config=FILE" .Values.argocdRay.config | toJson }}
`;

export const ARGOCD_FILES: Readonly<Record<string, unknown>> = {
  'component/kustomization.yaml': {
    apiVersion: 'kustomize.config.k8s.io/v1alpha1',
    kind: 'Component',
    patches: [
      { path: 'repo-server.yaml', target: { kind: 'Deployment', name: 'argocd-repo-server' } },
      { path: 'argocd-cm.yaml', target: { kind: 'ConfigMap', name: 'argocd-cm' } },
    ],
  },
  'component/repo-server.yaml': [append('containers', SIDECAR), ...VOLUMES.map((volume) => append('volumes', volume))],
  'component/argocd-cm.yaml': { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'argocd-cm' }, data: ARGOCD_CM },
  'helm-values.yaml': {
    argocdRay: { image: IMAGE, config: '' },
    repoServer: { extraContainers: [{ ...SIDECAR, image: '{{ .Values.argocdRay.image }}' }], volumes: VOLUMES },
    extraObjects: [HELM_CONFIG_MAP],
    configs: { cm: ARGOCD_CM },
  },
  'operator-patch.yaml': {
    spec: {
      repo: { sidecarContainers: [SIDECAR], volumes: VOLUMES },
      controller: { env: [{ name: 'ARGOCD_HARD_RECONCILIATION_TIMEOUT', value: HARD_REFRESH_INTERVAL }] },
      extraConfig: CUSTOMIZATIONS,
    },
  },
};
