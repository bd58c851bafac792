import { requestFromEnvironment } from '../cli/app-request.ts';
import type { Arguments } from '../cli/arguments.ts';
import { print } from '../cli/output.ts';
import { toJson } from '../emit/json.ts';
import { announcements } from '../settings/announcements.ts';
import { resolveApp } from '../settings/app-settings.ts';
import { loadSettings } from '../sources/load-app.ts';

/** A wrong parameter is no failure here: this list fills the form in which the user will correct it. */
export function run(args: Arguments): number {
  const { settings } = loadSettings(requestFromEnvironment(args));
  print(`${toJson(announcements(settings.platform, resolveApp(settings).settings))}\n`);
  return 0;
}
