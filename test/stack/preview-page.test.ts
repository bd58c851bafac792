import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { diffOf, withMarkup } from '../preview/helpers.ts';
import { file } from '../rig/files.ts';
import { BROWSER_PROGRAMS, launchBrowser } from './rig/browser.ts';
import { lacksStack } from './rig/namespace.ts';

describe.skipIf(lacksStack(...BROWSER_PROGRAMS))("the preview's HTML page", () => {
  it("shows verdicts and users' text, asks for nothing, and fits a phone", async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    const [requests, complaints] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => complaints.push(message.text()));
    const { stdout } = diffOf(...withMarkup, { args: ['--output=html'] });
    const url = pathToFileURL(file(stdout, 'preview.html')).href;
    await page.goto(url);

    expect(await page.locator('.code').allTextContents()).toEqual(['orphans-pods', 'scales']);
    expect(await page.locator('ins').last().textContent()).toBe('+ c');
    expect(await page.locator('pre').last().textContent()).toContain(
      '</pre></details><b id=x>@octocat | ``` *a* &amp;',
    );
    expect(await page.locator('#x').count()).toBe(0);
    await page.locator('summary').first().click();
    expect(await page.locator('pre').first().isVisible()).toBe(false);
    await page.getByRole('link', { name: 'RayCluster ml/demo' }).click();
    await page.locator('pre').first().waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect([requests, complaints]).toEqual([[url], []]);
  });
});
