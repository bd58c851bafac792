import { createHash, X509Certificate } from 'node:crypto';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../rig/programs.ts';
import { NODE_IP } from './namespace.ts';

/** Chromium, trusting one certificate, and able to resolve only the tests' own hosts. */
export function launchBrowser(certificate) {
  const key = new X509Certificate(certificate).publicKey.export({ type: 'spki', format: 'der' });
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [
      ...['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
      ...['--disable-background-networking', '--disable-component-update'],
      `--host-resolver-rules=MAP *.example.test ${NODE_IP}, MAP * ~NOTFOUND`,
      `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    ],
  });
}

/** Opens `url`, and signs in at the provider to which it leads. Returns the answer that ends the redirects. */
export async function logIn(page, url, user) {
  await page.goto(url);
  await page.locator('[name=login]').fill(user);
  const [response] = await Promise.all([page.waitForNavigation(), page.getByRole('button').click()]);
  return response;
}

/** Goes to the dashboard's list of nodes, which only the real API can fill, and waits for a node's address. */
export async function seeNode(page, address) {
  await page.getByRole('link', { name: 'Cluster', exact: true }).click();
  await page.getByRole('row').filter({ hasText: address }).filter({ hasText: 'ALIVE' }).first().waitFor();
}
