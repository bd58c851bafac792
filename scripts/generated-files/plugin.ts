import { announcements } from '../../plugin/settings/announcements.ts';
import { NO_CONFIG, resolveSettings } from '../../workload/settings.ts';

/** No `version`, which would change the name, and no `discover`: when that fails, Argo CD renders without us and prunes the proxy. */
export const configManagementPlugin = {
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ConfigManagementPlugin',
  metadata: { name: 'ray' },
  spec: {
    generate: { command: ['argocd-ray', 'generate'] },
    parameters: {
      dynamic: { command: ['argocd-ray', 'parameters'] },
      static: announcements(NO_CONFIG, resolveSettings(NO_CONFIG, {}).settings),
    },
  },
};
