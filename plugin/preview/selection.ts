// Decides which apps a change can reach. Only those are rendered.
import { posix } from 'node:path';
import { isSame, textAt } from '../../workload/kube.ts';
import { sourcesOf } from '../applications/application.ts';
import { appFolders, isPartOf } from './folders.ts';
import type { Discovery, Found } from './repository/discover.ts';
import type { Reach } from './repository/reach.ts';
import { isBelow, parentOf, ROOT, withParents } from './repository/snapshot.ts';
import { type Side, type Target, targetOfApplication, targetOfFolder } from './target.ts';

export interface Selected {
  readonly name: string;
  readonly before: Target | undefined;
  readonly after: Target | undefined;
  readonly old?: Found;
  readonly now?: Found;
}

export interface Question {
  readonly base: Side;
  readonly head: Side;
  readonly changed: ReadonlySet<string>;
  readonly configChanged: boolean;
  /** Only apps that have to do with this path are of interest. */
  readonly scope: string;
  /** What an Application would say of a plain folder. */
  readonly plain: Pick<Target, 'appName' | 'destination'>;
  /** What the user calls the root. */
  readonly rootName: string;
}

export interface Selection {
  readonly selected: readonly Selected[];
  /** Apps whose files change, but not at the revision that they deploy. */
  readonly pinned: readonly Target[];
  readonly found: number;
}

const reachesOf = (...targets: (Target | undefined)[]): Reach[] =>
  targets.flatMap((target) => target?.sources.map(({ reach }) => reach) ?? []);

/** Applications of one name may belong to different Argo CDs. */
function byName(old: readonly Found[], now: readonly Found[]): Map<string, Found>[] {
  const nameOf = ({ application }: Found): string => `${application.object.metadata.name}`;
  // One without a source is a patch for another.
  const sides = [old, now].map((side) => side.filter(({ application }) => sourcesOf(application.object).length > 0));
  const repeated = new Set(
    sides.flatMap((side) => {
      const seen = new Set<string>();
      return side.map(nameOf).filter((name) => seen.size === seen.add(name).size);
    }),
  );
  const longNameOf = (found: Found): string => {
    const namespace = textAt(found.application.object, 'metadata', 'namespace');
    return `${namespace ? `${namespace}/` : ''}${nameOf(found)} (${found.file})`;
  };
  return sides.map(
    (side) => new Map(side.map((found) => [repeated.has(nameOf(found)) ? longNameOf(found) : nameOf(found), found])),
  );
}

export function select(question: Question, oldApps: Discovery, newApps: Discovery): Selection {
  const { base, head, changed, configChanged, scope, plain, rootName } = question;
  const touched = withParents(changed);
  // What lies outside the folders that were given cannot be told to be the same.
  const isTouched = ({ paths }: Reach): boolean => paths.some((path) => touched.has(path) || path.startsWith('..'));
  const isInScope = (reaches: readonly Reach[]): boolean =>
    scope === ROOT || reaches.some(({ paths }) => paths.some((path) => isBelow(path, scope) || isBelow(scope, path)));

  const selected: Selected[] = [];
  const pinned: Target[] = [];
  const owned: Reach[] = [];
  let found = 0;
  const [olds, nows] = byName(oldApps.found, newApps.found) as [Map<string, Found>, Map<string, Found>];
  for (const name of new Set([...nows.keys(), ...olds.keys()])) {
    const [old, now] = [olds.get(name), nows.get(name)];
    const after = now && targetOfApplication(name, now.application, head);
    const isSameApp = after && isSame(old?.application.object.spec, now.application.object.spec);
    // Files decide what else is read, so while none of them changes, both sides read the same.
    const isSameInput = isSameApp && !reachesOf(after).some(isTouched);
    const before = isSameInput && !configChanged ? after : old && targetOfApplication(name, old.application, base);
    const reaches = reachesOf(before, after);
    owned.push(...reaches);
    if (!isInScope(reaches) && ![old, now].some((each) => each && isBelow(each.file, scope))) continue;
    found++;
    const follows = after?.sources.some(({ pin, reach, borrowed }) => (!pin || borrowed.size > 0) && isTouched(reach));
    const isConfigured = configChanged && after?.sources.some(({ isNative }) => !isNative);
    if (!isSameApp || follows || isConfigured) {
      const canShare =
        isSameInput &&
        !reaches.some(isTouched) &&
        isSame(...([before, after].map((each) => reachesOf(each)) as [Reach[], Reach[]]));
      selected.push({ name, before: canShare ? after : before, after, old, now });
    } else if (!isSameInput) pinned.push(after);
  }

  const hasApplications = found > 0;
  const isOwned = isPartOf(owned);
  const isWanted = (folder: string): boolean =>
    (isBelow(folder, scope) || folder === parentOf(scope)) && !isOwned(folder);
  const candidates = new Map<string, Selected>();
  const nameOfFolder = (path: string): string => posix.join(rootName, path);
  const [oldFolders, newFolders] = [base, head].map(({ snapshot }) => {
    const near = hasApplications ? new Set([...changed].map(parentOf)) : undefined;
    const files = [...snapshot.files].filter((file) => near?.has(parentOf(file)) ?? true);
    return new Set(appFolders(snapshot, files, isWanted));
  }) as [Set<string>, Set<string>];
  for (const path of [...new Set([...oldFolders, ...newFolders])].sort()) {
    const name = nameOfFolder(path);
    const [before, after] = [oldFolders.has(path) && base, newFolders.has(path) && head].map((side) =>
      side ? targetOfFolder(path, name, plain, side) : undefined,
    );
    candidates.set(path, { name, before, after });
  }
  const parts = [...candidates].flatMap(([path, { before, after }]) =>
    reachesOf(before, after).map((reach) => ({
      ...reach,
      folders: reach.folders.filter((folder) => folder !== path),
      trees: reach.trees.flatMap((tree) =>
        tree === path
          ? [...head.snapshot.folders, ...base.snapshot.folders].filter(
              (folder) => folder !== path && parentOf(folder) === path,
            )
          : [tree],
      ),
    })),
  );
  const isPart = isPartOf(parts);
  for (const [path, candidate] of candidates) {
    if (isPart(path) && path !== scope) continue;
    const reaches = reachesOf(candidate.before, candidate.after);
    const isReached = reaches.some(isTouched);
    if (isReached || !hasApplications) found++;
    if (isReached) selected.push(candidate);
    else if (configChanged && !hasApplications) selected.push({ ...candidate, before: candidate.after });
  }
  return { selected, pinned, found };
}
