// What the pods of the sidecar and of the controller have in common.
import manifest from '../../package.json' with { type: 'json' };

/** No registry publishes the image yet, so each install maps this name to its own build. */
const IMAGE_NAME = 'argocd-ray';
export const IMAGE = `${IMAGE_NAME}:${manifest.version}`;

/** The ConfigMap that deploy/site makes, and its one key. */
export const CONFIG = { name: 'argocd-ray-config', key: 'platform.yaml' } as const;
const CONFIG_FOLDER = '/etc/argocd-ray';

/** Not optional: a render without the config would have Argo CD prune every route and proxy. */
export const CONFIG_VOLUME = { name: CONFIG.name, configMap: { name: CONFIG.name } };
/** The whole folder, because the kubelet never updates a subPath. */
export const CONFIG_MOUNT = { name: CONFIG.name, mountPath: CONFIG_FOLDER, readOnly: true };
export const CONFIG_VARIABLE = { name: 'ARGOCD_RAY_CONFIG', value: `${CONFIG_FOLDER}/${CONFIG.key}` };

export const RESTRICTED = {
  runAsNonRoot: true,
  readOnlyRootFilesystem: true,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  seccompProfile: { type: 'RuntimeDefault' },
};
