// From an app's objects to its render. Pure: every command, and both sides of a preview, come through here.
import type { KubeObject } from '../workload/kube.ts';
import type { Location } from '../workload/location.ts';
import { lastAssignment } from '../workload/settings.ts';
import { rayKindOf } from '../workload/workload.ts';
import { type Finding, formatFinding, isError, toFinding } from './findings.ts';
import { appAdvice } from './lint/app/index.ts';
import { isShown, withWarnings } from './lint/warnings.ts';
import type { Manifests } from './parse/manifests.ts';
import type { Resource } from './resource.ts';
import { type AppSettings, resolveApp } from './settings/app-settings.ts';
import { conflicts } from './transform/conflicts.ts';
import { withoutDuplicates, withoutGenerated } from './transform/inputs.ts';
import { withOperator, withoutUpgradeCheck } from './transform/operator.ts';
import { type Rendered, renderResource } from './transform/resource.ts';
import type { CrdSchemas } from './validate/ray-objects.ts';

export interface App extends Manifests {
  /** The folder or file that was read. */
  readonly location: Location;
  readonly settings: AppSettings;
  /** What the destination cluster serves, when Argo CD tells us. */
  readonly apiVersions: readonly string[];
  /** From `validation.crds`. */
  readonly crds?: CrdSchemas;
}

export interface Rendering {
  readonly rendered: readonly Rendered[];
  /** Not to be used when a finding is an error. */
  readonly objects: readonly KubeObject[];
  readonly findings: readonly Finding[];
}

function* appFindings(app: App, rendered: readonly Rendered[]): Generator<Finding> {
  const offersServiceMonitor = app.apiVersions.includes('monitoring.coreos.com/v1/ServiceMonitor');
  for (const { resource, plan, resolved } of offersServiceMonitor ? rendered : []) {
    if (!plan?.metrics || !resolved || lastAssignment(resolved, 'metrics.scrape')) continue;
    const message =
      'the cluster offers ServiceMonitor, but metrics.scrape is left at annotations, which the Prometheus Operator ignores';
    yield toFinding({ rule: 'scrape-default', message }, resource);
  }
  if (rendered.length === 0 && !app.findings.some(isError) && !resolveApp(app.settings).settings.source.allowEmpty) {
    yield toFinding({
      rule: 'empty',
      message: 'nothing to render: no Kubernetes objects were found',
      location: app.location,
    });
  }
}

function groupByResource(findings: readonly Finding[]): Map<Resource | undefined, Finding[]> {
  const groups = new Map<Resource | undefined, Finding[]>();
  for (const finding of findings) {
    const group = groups.get(finding.resource);
    if (group) group.push(finding);
    else groups.set(finding.resource, [finding]);
  }
  return groups;
}

/** Every other object passes through unchanged. */
const carriesWarnings = ({ plan, output }: Rendered): boolean =>
  plan !== undefined || rayKindOf(output) === 'RayCronJob';

export function render(app: App): Rendering {
  const { namespace } = app.settings.destination;
  const unique = withoutDuplicates(withoutGenerated(withoutUpgradeCheck(app.resources), namespace), namespace);
  const appResolved = resolveApp(app.settings);
  const { rendered, findings: ofOperator } = withOperator(
    unique.resources.map((resource) => renderResource(resource, app.settings, app.crds)),
    appResolved,
  );

  const found = groupByResource([
    ...app.findings,
    ...unique.findings,
    ...rendered.flatMap((each) => each.findings),
    ...ofOperator,
    ...conflicts(rendered, namespace),
    ...appAdvice(rendered, namespace),
    ...appFindings(app, rendered),
  ]);
  // A finding may be about an object that was too broken to take part.
  const present = new Set(unique.resources);
  const general = [...found]
    .flatMap(([resource, own]) =>
      resource && present.has(resource) ? [] : own.filter((finding) => !resource || isError(finding)),
    )
    .filter((finding) => isShown(finding, appResolved));
  const finished = rendered.map((each): Rendered => {
    const resolved = each.resolved ?? appResolved;
    const findings = (found.get(each.resource) ?? []).filter((finding) => isShown(finding, resolved));
    return {
      ...each,
      findings,
      output: carriesWarnings(each) ? withWarnings(each.output, [...general, ...findings], resolved) : each.output,
    };
  });
  const findings = [...general, ...finished.flatMap((each) => each.findings)];
  return {
    rendered: finished,
    objects: finished.flatMap(({ output, generated }) => [output, ...generated]),
    findings: [...new Map(findings.map((finding) => [formatFinding(finding), finding])).values()],
  };
}
