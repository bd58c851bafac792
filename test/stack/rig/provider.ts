// A real OIDC provider: the code flow for people, and client credentials for machines.
import { generateKeyPairSync } from 'node:crypto';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { listen } from '../../rig/ports.ts';
import { send } from './http.ts';
import { NODE_IP, resolveTo } from './namespace.ts';

export const ISSUER = 'https://id.example.test:9443';
export const CLIENT_SECRET = 'client-secret';
const GROUPS = { alice: ['ml-team'], bob: ['sales'], 'ml-pipeline': ['ml-team'], 'sales-pipeline': ['sales'] };
const LOGIN_FORM = '<form method="post"><input name="login"><button>Sign in</button></form>';

const machine = (id) => ({
  client_id: id,
  client_secret: CLIENT_SECRET,
  grant_types: ['client_credentials'],
  response_types: [],
});

function configuration(callbacks) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const lifetimes = ['AccessToken', 'ClientCredentials', 'Grant', 'IdToken', 'Interaction', 'Session'];
  return {
    clients: [
      { client_id: 'ray', client_secret: CLIENT_SECRET, redirect_uris: callbacks },
      machine('ml-pipeline'),
      machine('sales-pipeline'),
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['cookie-key'] },
    ttl: Object.fromEntries(lifetimes.map((name) => [name, 3600])),
    claims: { openid: ['sub'], email: ['email', 'email_verified'], profile: ['name'], groups: ['groups'] },
    conformIdTokenClaims: false,
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, email: `${sub}@example.test`, email_verified: true, groups: GROUPS[sub] }),
    }),
    extraTokenClaims: (_, { clientId }) => ({ groups: GROUPS[clientId] }),
    features: {
      // Its pages load fonts from the internet.
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, urn) => ({
          scope: '',
          audience: urn.slice('urn:'.length),
          accessTokenFormat: 'jwt',
        }),
      },
    },
  };
}

/** Asks for a name and no password, and consents for the user. */
async function interact(provider, request, response) {
  const { prompt, params, session } = await provider.interactionDetails(request, response);
  if (prompt.name === 'consent') {
    const grant = new provider.Grant({ accountId: session.accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    await provider.interactionFinished(request, response, { consent: { grantId: await grant.save() } });
  } else if (request.method === 'POST') {
    const accountId = new URLSearchParams(await text(request)).get('login');
    await provider.interactionFinished(request, response, { login: { accountId } });
  } else response.setHeader('content-type', 'text/html').end(LOGIN_FORM);
}

/** Like any provider, it refuses callbacks other than the registered ones. */
export async function startProvider(tls, callbacks) {
  const provider = new Provider(ISSUER, configuration(callbacks));
  const handle = provider.callback();
  const server = createServer(tls, (request, response) =>
    request.url.startsWith('/interaction/')
      ? interact(provider, request, response).catch((error) => response.writeHead(400).end(error.message))
      : handle(request, response),
  );
  const { hostname, port } = new URL(ISSUER);
  resolveTo(hostname, NODE_IP);
  await listen(server, Number(port), NODE_IP);

  async function token(client = 'ml-pipeline', audience = 'ray') {
    const { body } = await send(`${ISSUER}/token`, {
      ca: tls.cert,
      method: 'POST',
      auth: `${client}:${CLIENT_SECRET}`,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: `grant_type=client_credentials&resource=urn:${audience}`,
    });
    return JSON.parse(body).access_token ?? Promise.reject(new Error(body));
  }
  return { token, stop: () => server.close() };
}
