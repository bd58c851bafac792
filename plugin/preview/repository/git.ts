// Reads revisions with plumbing that writes nothing: `git diff` and `git status` would refresh the user's index.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '../../sources/files.ts';
import {
  differingFiles,
  isBelow,
  looksPinned,
  onDisk,
  type Revisions,
  ROOT,
  Snapshot,
  type Storage,
} from './snapshot.ts';

const LINK = '120000';
const SUBMODULE = '160000';

function git(root: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> {
  const result = spawnSync('git', args, { cwd: root, input, maxBuffer: Number.POSITIVE_INFINITY });
  if (errorCode(result.error) === 'ENOENT')
    throw new Error('git was not found on PATH; install it, or compare two folders');
  return result;
}

/** Undefined when git says no. */
function ask(root: string, args: readonly string[], input?: string): Buffer | undefined {
  const { status, stdout, stderr, error } = git(root, args, input);
  if (status !== 0 && status !== 1) throw new Error(`git ${args[0]} failed: ${error?.message ?? `${stderr}`.trim()}`);
  return status === 0 ? stdout : undefined;
}

const line = (root: string, ...args: string[]): string | undefined => ask(root, args)?.toString().trim();
const records = (root: string, ...args: string[]): string[] =>
  (ask(root, args)?.toString() ?? '').split('\0').filter(Boolean);

const commitOf = (root: string, revision: string): string | undefined =>
  line(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);

export const hasCommits = (root: string): boolean =>
  existsSync(join(root, '.git')) && commitOf(root, 'HEAD') !== undefined;

function requireCommit(root: string, revision: string): string {
  const commit = commitOf(root, revision);
  if (!commit) throw new Error(`${revision} is not a revision of this repository; check the name, or fetch it`);
  return commit;
}

function readBlobs(root: string, ids: readonly string[]): (Buffer | undefined)[] {
  const output = ask(root, ['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`) ?? Buffer.alloc(0);
  let offset = 0;
  return ids.map(() => {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(output.toString('latin1', offset, start).split(' ')[2]);
    offset = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size) ? undefined : output.subarray(start, start + size);
  });
}

/** Each file's mode and object. A submodule is listed too, and has no content here. */
type Tree = ReadonlyMap<string, { readonly mode: string; readonly id: string }>;

function treeOf(root: string, commit: string): Tree {
  const entries = records(root, 'ls-tree', '-r', '-z', '--full-tree', commit).map((record) => {
    const tab = record.indexOf('\t');
    const [mode = '', , id = ''] = record.slice(0, tab).split(' ');
    return [record.slice(tab + 1), { mode, id }] as const;
  });
  // Git can store such names, though it never checks them out.
  return new Map(entries.filter(([path]) => !/(^|\/)(\.\.?|\.git)?(\/|$)/i.test(path)));
}

const linksIn = (tree: Tree): string[] => [...tree.keys()].filter((path) => tree.get(path)?.mode === LINK);

/** Copies to `copy` what a render needs. `read` gives a link's target as its content. */
function storageOf(tree: ReadonlyMap<string, { readonly mode: string }>, read: Storage['read'], copy: string): Storage {
  const unwritten = new Set(tree.keys());
  const checkOut: Storage['checkOut'] = (needed) => {
    mkdirSync(copy, { recursive: true });
    const wanted = [...unwritten].filter((file) => needed.some((path) => isBelow(file, path)));
    // Links go last, so that nothing is written through one.
    const files = wanted.sort((a, b) => Number(tree.get(a)?.mode === LINK) - Number(tree.get(b)?.mode === LINK));
    for (const [index, content] of (files.length > 0 ? read(files) : []).entries()) {
      const file = files[index] as string;
      unwritten.delete(file);
      if (!content || tree.get(file)?.mode === SUBMODULE) continue;
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      if (tree.get(file)?.mode === LINK) symlinkSync(content, join(copy, file));
      else writeFileSync(join(copy, file), content);
    }
    return { path: copy, root: copy, name: ROOT };
  };
  return { read, checkOut };
}

/** An ignored file, such as a stale archive in `charts/`, would be rendered though Argo CD never gets it. */
function withoutIgnored(root: string, files: ReadonlySet<string>, links: ReadonlySet<string>, copy: string): Storage {
  const disk = onDisk({ path: root, root, name: ROOT });
  const read: Storage['read'] = (wanted) =>
    wanted.map((file) => (links.has(file) ? readlinkSync(join(root, file), 'buffer') : disk.read([file])[0]));
  const choose = (): Storage =>
    records(root, 'ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z').length === 0
      ? disk
      : storageOf(new Map(Array.from(files, (file) => [file, { mode: links.has(file) ? LINK : '' }])), read, copy);
  let chosen: Storage | undefined;
  return {
    read: disk.read,
    checkOut(needed) {
      chosen ??= choose();
      return chosen.checkOut(needed);
    },
  };
}

/** The base's files, with what has been edited, added or deleted since. Ignored files are none of these. */
function workingTree(root: string, base: string, tree: Tree, copy: string): { head: Snapshot; suspects: string[] } {
  const touched = records(
    root,
    'diff-index',
    '--name-only',
    '--no-renames',
    '--ignore-submodules=dirty',
    '-z',
    base,
    '--',
  );
  const untracked = records(root, 'ls-files', '--others', '--exclude-standard', '-z').filter(
    (path) => !path.endsWith('/'),
  );
  const suspects = [...new Set([...touched, ...untracked])];
  const [files, links] = [new Set(tree.keys()), new Set(linksIn(tree))];
  for (const path of suspects) {
    const stats = lstatOrNothing(join(root, path));
    files[stats && (!stats.isDirectory() || tree.get(path)?.mode === SUBMODULE) ? 'add' : 'delete'](path);
    links[stats?.isSymbolicLink() ? 'add' : 'delete'](path);
  }
  // A submodule's files are not listed, so they would be missing from a copy.
  const storage = files.has('.gitmodules')
    ? onDisk({ path: root, root, name: ROOT })
    : withoutIgnored(root, files, links, copy);
  return { head: new Snapshot('working tree', files, links, storage), suspects };
}

/** `throwIfNoEntry` does not cover a folder that has become a file. */
function lstatOrNothing(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function mergeBase(root: string, base: string, head: string): string {
  const { status, stdout } = git(root, ['merge-base', '--end-of-options', base, head]);
  if (status === 0) return stdout.toString().trim();
  for (const revision of [base, head]) requireCommit(root, revision);
  throw new Error(`${base} and ${head} have no merge base; in a shallow clone, run git fetch --unshallow`);
}

/** `scratch` takes the files that have to be on disk for a render. */
export function revisionsOfGit(
  root: string,
  baseName: string,
  headName: string | undefined,
  scratch: string,
): Revisions {
  let copies = 0;
  const snapshotOf = (name: string, commit: string, tree: Tree = treeOf(root, commit)): Snapshot => {
    const label = commit.startsWith(name) ? commit.slice(0, 7) : `${name} (${commit.slice(0, 7)})`;
    const read: Storage['read'] = (files) =>
      readBlobs(
        root,
        files.map((file) => tree.get(file)?.id ?? ''),
      );
    return new Snapshot(label, tree.keys(), linksIn(tree), storageOf(tree, read, join(scratch, `${copies++}`)));
  };
  const fork = mergeBase(root, baseName, headName ?? 'HEAD');
  const old = treeOf(root, fork);
  const base = snapshotOf(baseName, fork, old);
  const compare = (): Pick<Revisions, 'head' | 'changed'> => {
    if (headName === undefined) {
      const { head, suspects } = workingTree(root, fork, old, join(scratch, 'working'));
      return { head, changed: new Set(differingFiles(base, head, suspects)) };
    }
    const tip = requireCommit(root, headName);
    const now = treeOf(root, tip);
    const changed = [...old.keys(), ...now.keys()].filter((path) => old.get(path)?.id !== now.get(path)?.id);
    return { head: snapshotOf(headName, tip, now), changed: new Set(changed) };
  };
  const { head, changed } = compare();
  base.share(head, changed);

  const pinned = new Map<string, Snapshot | undefined>();
  let tags: ReadonlySet<string> | undefined;
  return {
    base,
    head,
    changed,
    remotes: records(root, 'config', '-z', '--get-regexp', '^remote\\..*\\.url$').map((record) =>
      record.replace(/^.*\n/, ''),
    ),
    isPinned(revision) {
      tags ??= new Set(line(root, 'for-each-ref', '--format=%(refname:lstrip=2)', 'refs/tags')?.split('\n'));
      return looksPinned(revision) || tags.has(revision);
    },
    at(revision) {
      const commit = pinned.has(revision) ? undefined : commitOf(root, revision);
      if (!pinned.has(revision)) pinned.set(revision, commit ? snapshotOf(revision, commit) : undefined);
      return pinned.get(revision);
    },
  };
}
